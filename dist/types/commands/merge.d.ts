import type { Results } from "../results/results.ts";
import type { RunOptions } from "./run.ts";
/** `spec` is read only for pictures, for `compare` functions, and to open private shards made without a key. `baseline` replaces the shards'. */
export type MergeOptions = Pick<RunOptions, "out" | "accept" | "baseline" | "spec" | "private" | "privateKey" | "scores" | "pictures" | "jobs" | "log"> & {
    /** A history folder, which is the baseline unless the shards were given a base or a file. */
    history?: string;
};
/** Joins the shards under `folders`, and does the last two steps of a run. The results equal those of one whole run. */
export declare function merge(folders: readonly string[], given?: MergeOptions): Promise<Results>;
