import { type Git } from "../support/git.ts";
/** The commit that `ref` names, fetched first if a shallow checkout lacks it. */
export declare function resolveCommit(git: Git, ref: string): Promise<string>;
/** What the spec at `path` was called at `commit`, or nothing if it is new since then. */
export declare function pathAt(git: Git, commit: string, path: string): Promise<string | undefined>;
/** Writes a commit's tree into `scratch`, and returns its root. Large files stay pointers until `fetchLargeFile`. */
export declare function checkOut(git: Git, commit: string, scratch: string): Promise<string>;
/**
 * Makes the tree that `checkOut` wrote a repository, at its commit and with today's tags and `origin` remote. Builds
 * may ask git for a version or for submodules. The new repository reads today's objects, and never writes to today's.
 */
export declare function attachRepository(git: Git, commit: string, scratch: string): Promise<void>;
/** Replaces a Git LFS pointer in a checked-out tree by its content. */
export declare function fetchLargeFile(git: Git, tree: string, file: string): void;
