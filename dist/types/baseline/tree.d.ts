import type { Spec } from "../spec/spec.ts";
import { type Git, type GitAuth } from "../support/git.ts";
import { type Message } from "../support/message.ts";
export interface BaseTree {
    /** The base's name in reports. */
    source: Message;
    root: string;
    /** The folder in today's tree that corresponds to `root`. */
    todayRoot: string;
    /** Today's repository, or else the folder of today's spec. */
    workTree: string;
    /** The path of the base's spec. The file does not exist in a commit that is older than the spec. */
    specFile: string;
    /** Absent if the base is a folder. `git` runs in today's repository. */
    commit?: {
        git: Git;
        id: string;
    };
}
export declare function findTree(today: Spec, against: string, scratch: string, auth?: GitAuth): Promise<BaseTree>;
/** Gives one of the base's files its content, if the commit has only a Git LFS pointer to that. */
export declare function fetchIfPointer({ commit, root }: BaseTree, file: string): void;
