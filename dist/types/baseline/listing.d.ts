import type { Environment } from "../environment.ts";
import { type HasherSetup } from "../hashers/setup.ts";
import type { Rulebook } from "../judge/judge.ts";
import { type Fixture } from "../spec/fixtures.ts";
import { type Git } from "./git.ts";
/** By each file's path from the root, something that changes with its content. */
export type Listing = Map<string, string>;
export declare function commitListing(git: Git, commit: string): Promise<Listing>;
/** The files that git tracks, as they now are. `git` works at the top of the repository. */
export declare function workTreeListing(git: Git): Promise<Listing>;
/** For a folder that may not be a repository of its own. Images are left out, and so is the folder `except`. */
export declare function folderListing(root: string, except: string): Promise<Listing>;
export declare function changedPaths(before: Listing, after: Listing): string[];
/** Says whether a file, by its path from `root`, could decide the hashes of one of today's hashers. */
export declare function reachOf(hasher: HasherSetup, spec: Rulebook, images: Fixture[], root: string): (path: string) => boolean;
/** Equal for two sides whose files and preparation give a hasher no reason to differ. */
export declare function sourcesDigest(listing: Listing, reaches: (path: string) => boolean, setup: string[] | undefined, variables?: Environment): string;
/** Today's hashers, with `sources` on those of the user's own that are cached. Outside a repository there is none. */
export declare function withSources(spec: Rulebook, images: Fixture[]): Promise<Rulebook["hashers"]>;
