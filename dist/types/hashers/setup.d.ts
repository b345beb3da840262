import type { Dependency, HashFunction } from "./define.ts";
/** All that it takes to run one hasher of a spec, as plain data. */
export interface HasherSetup {
    name: string;
    type: string;
    options: Record<string, unknown>;
    /** What the paths in `options` are relative to. */
    folder: string;
}
/** A path of the spec, which may have been typed on Windows, as one that opens here. */
export declare function resolvePath(folder: string, path: string): string;
export declare function filesOf({ type, options }: HasherSetup): Dependency[];
export declare function openHasher({ type, options, folder }: HasherSetup): Promise<HashFunction>;
/** Equal for two setups that give the same hashes: files count by their content, and names not at all. */
export declare function fingerprint(setup: HasherSetup): Promise<string>;
