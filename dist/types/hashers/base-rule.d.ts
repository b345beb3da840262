import type { Environment } from "../support/environment.ts";
import { HashproofError } from "../support/errors.ts";
import type { Message } from "../support/message.ts";
/** A hasher in the base's tree or in today's. */
export interface Side<Options> {
    options: Options;
    version?: string;
    /** The top of the tree. The two sides have the same layout below it. */
    root: string;
    /** The spec's folder. */
    folder: string;
    /** The paths and globs that its options name, and any other word in them that is the path of an existing file. */
    paths: string[];
}
export interface BaseContext<Options> {
    base: Side<Options>;
    today: Side<Options>;
    /** Today's whole repository, which may be more than `today.root`. */
    workTree: string;
    /** A `folder` is one that the user supplied and has built. A `commit` is checked out into a temporary folder. */
    kind: "commit" | "folder";
    /** The `setup` run in the base's tree. `borrowed`: its lines are from today's spec. `start` is in milliseconds. */
    setup?: {
        lines: string[];
        borrowed: boolean;
        start: number;
    };
    /** The files that differ between the trees and could affect this hasher, from the root. Documentation is left out. */
    changed: string[];
    /** Whether the trees differ at all. If they do not, whatever is under test lies outside them. */
    anyChange: boolean;
    /** A workflow, or a script that it runs, that has changed how hashproof's job is prepared since the base. */
    changedWorkflow?: string;
    /** Whether the two sides differ in their `setup`, or in the variables that their workflows set. */
    changedPreparation: boolean;
    /** The files that were copied from today's tree into the base's, because the base is older than the spec. */
    copied: string[];
    /** The base's whole environment. */
    variables: Record<string, string | undefined>;
    /** A temporary folder that lasts as long as the run. */
    scratch: string;
    /** Runs shell lines in a folder of the base. The same lines in the same folder run only once. */
    run(lines: string[], folder: string): Promise<void>;
}
export interface BasePlan {
    /** Set if nothing that could affect the hasher has changed, so today's hashes also serve as the base's. */
    useToday?: true;
    /** These replace the base's options of the same keys. */
    options?: object;
    env?: Environment;
    todayEnv?: Environment;
    /** What the verdict must say about this comparison, as whole sentences without their subject, the hasher. */
    caveats?: Message[];
    /** The reason to refuse the base later, if its hashes turn out to equal today's. */
    ifSameHashes?: string;
}
export interface BaseRule<Options> {
    /** The variables for the base's `setup`, and for the hasher after it. */
    beforeSetup?(context: BaseContext<Options>): Promise<Environment>;
    /** Runs after the base's `setup`. Throws a `BaseRefusal` if the base cannot be run as it was. */
    plan(context: BaseContext<Options>): BasePlan | Promise<BasePlan>;
    /** The lines of a `setup` that would build the hasher, and the `command` that the hasher then needs. */
    suggestSetup?(today: Side<Options>): {
        lines: string[];
        command?: string[];
    };
}
/** The caller puts the hasher's name before the message, and a full stop after it. */
export declare class BaseRefusal extends HashproofError {
}
/** For a hasher whose hashes follow from its options alone. */
export declare const SELF_CONTAINED: BaseRule<unknown>;
/** Refuses a base that reaches one of today's files, by an absolute path or through a link. */
export declare function assertOwnFiles({ base, today, workTree, kind }: BaseContext<unknown>, paths?: string[]): void;
