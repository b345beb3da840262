import type { ChildProcess, ForkOptions } from "node:child_process";
/** On Windows a process's children end with it, and a detached one would get a console window. */
export declare const HAS_GROUPS: boolean;
export declare function withoutSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
export interface Confinement {
    forkOptions: ForkOptions;
    /** Takes charge of a worker that was forked with those options. */
    adopt(worker: ChildProcess): void;
    /** Kills the workers and all that they started, and removes their temporary files. */
    end(): void;
}
export declare function confine(quiet?: boolean): Confinement;
/** In a worker: does the same when the main process is killed before it can. */
export declare function endWithParent(): void;
