import type { ChildProcess, ForkOptions } from "node:child_process";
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
