import type { Environment } from "../support/environment.ts";
import type { Side } from "./base-rule.ts";
import type { Dependency, HashFunction, Log } from "./define.ts";
/** All that it takes to run one hasher of a spec, as plain data. */
export interface HasherSetup {
    name: string;
    type: string;
    options: Record<string, unknown>;
    /** What the paths in `options` are relative to. */
    folder: string;
    /** For the user's own code, on top of the workers' environment. */
    env?: Environment;
    /** For the user's own code, a digest of every file in its side's repository that could affect it. */
    sources?: string;
    /** Set for the baseline's version of a hasher, which has the same name as today's. */
    side?: "base";
}
/** A hasher with its default options, if its type needs no others. */
export declare function builtInHasher(type: string): HasherSetup | undefined;
export declare const membersOfHasher: ({ type, options }: HasherSetup) => string[];
export declare function filesOf({ type, options }: HasherSetup): Dependency[];
/** The paths of `filesOf`, and any other word of the options that names an existing file or folder. */
export declare function pathsOf(setup: HasherSetup): string[];
/** The hasher as a base rule sees it. `root` is the top of the hasher's tree. */
export declare function sideOf(setup: HasherSetup & {
    version?: string;
}, root: string): Side<HasherSetup["options"]>;
export declare function openHasher({ type, options, folder, env }: HasherSetup): Promise<HashFunction>;
/** Downloads what a hasher needs, and gives the setup with which a worker finds it all on disk. */
export declare function prepareHasher(setup: HasherSetup, log?: Log): Promise<HasherSetup>;
/** Equal for two setups that give the same hashes: files count by their content, and the spec's place not at all. */
export declare function fingerprint(setup: HasherSetup, log?: Log): Promise<string>;
