import type { ChildProcess } from "node:child_process";
/** On Windows a process's children end with it, and a detached one would get a console window. */
export declare const HAS_GROUPS: boolean;
export interface ProcessScope {
    /** For `fork` or `spawn`. */
    options: {
        detached: boolean;
        env: NodeJS.ProcessEnv;
    };
    /** Registers a child that was started with `options` and with piped output. */
    add(child: ChildProcess): void;
    /** Kills the children and all that they started, and removes their temporary files. Also runs at exit. */
    close(): Promise<void>;
}
export declare function openProcessScope(quiet?: boolean): ProcessScope;
/** In a worker: cleans up in place of the main process if that is killed, even while the worker is still loading. */
export declare function endWithParent(): void;
