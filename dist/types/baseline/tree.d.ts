import type { Rulebook } from "../judge/judge.ts";
import { type Git, type GitAuth } from "./git.ts";
export interface BaseTree {
    /** What reports call it. */
    source: string;
    root: string;
    /** The folder of today's that corresponds to `root`. */
    todayRoot: string;
    /** Today's repository, or else the folder of today's spec. */
    workTree: string;
    /** Where its spec is. A commit from before the spec has no such file. */
    specFile: string;
    /** Absent for a folder. `git` works in today's repository. */
    commit?: {
        git: Git;
        id: string;
    };
}
export declare function findTree(today: Rulebook, against: string, scratch: string, auth?: GitAuth): Promise<BaseTree>;
