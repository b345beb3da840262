import type { Environment } from "../environment.ts";
import type { Side } from "./base-rule.ts";
import type { Dependency, HashFunction, Log } from "./define.ts";
/** All that it takes to run one hasher of a spec, as plain data. */
export interface HasherSetup {
    name: string;
    type: string;
    options: Record<string, unknown>;
    /** What the paths in `options` are relative to. */
    folder: string;
    /** Set where its threshold is a default that would be wrong for embeddings. */
    bitsOnly?: boolean;
    /** For the user's own code, on top of the workers' environment. */
    env?: Environment;
    /** For the user's own code, a digest of all that its side's repository holds and that could reach it. */
    sources?: string;
    /** Set for a hasher of the base. */
    ofBase?: boolean;
}
/** A hasher with its default options, if its type needs no others. */
export declare function builtInHasher(type: string): HasherSetup | undefined;
export declare function filesOf({ type, options }: HasherSetup): Dependency[];
/** Those of `filesOf`, and the other words of its options that name something that exists. */
export declare function pathsOf(setup: HasherSetup): string[];
/** For a base rule. `root` is the top of the hasher's tree. */
export declare function sideOf(setup: HasherSetup & {
    version?: string;
}, root: string): Side<HasherSetup["options"]>;
export declare function openHasher(setup: HasherSetup): Promise<HashFunction>;
/** Downloads what a hasher needs, and gives the setup with which a worker finds it all on disk. */
export declare function prepareHasher(setup: HasherSetup, log?: Log): Promise<HasherSetup>;
/** Equal for two setups that give the same hashes: files count by their content, and the spec's place not at all. */
export declare function fingerprint(setup: HasherSetup, log?: Log): Promise<string>;
