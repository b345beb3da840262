import { type ImageFile } from "../dataset/files.ts";
import { type HasherSetup } from "../hashers/setup.ts";
import type { Spec } from "../spec/spec.ts";
import type { Environment } from "../support/environment.ts";
import { type Git } from "../support/git.ts";
import type { BaseTree } from "./tree.ts";
/** Maps each file's path from the root to an id of its content, such as git's object id. */
type Listing = Map<string, string>;
export declare function commitListing(git: Git, commit: string): Promise<Listing>;
/** The base's listing and today's. */
export declare function listingsOf({ commit, root, todayRoot }: BaseTree): Promise<[Listing, Listing]>;
export declare function changedPaths(before: Listing, after: Listing): string[];
/** Returns a test of whether a file, given by its path from `root`, could affect the hashes of today's `hasher`. */
export declare function dependencyFilter(hasher: HasherSetup, spec: Spec, images: ImageFile[], root: string): (path: string) => boolean;
/** A digest of what a user's own hasher may depend on: files, setup lines and environment variables. */
export declare function sourcesDigest(listing: Listing, isDependency: (path: string) => boolean, setup: string[] | undefined, variables?: Environment): string;
/** Adds `sources` to the user's own hashers whose hashes are cached. Outside a repository it includes no files. */
export declare function withSources(spec: Spec, images: ImageFile[]): Promise<Spec["hashers"]>;
export {};
