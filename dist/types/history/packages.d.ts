/**
 * Lets a commit's JavaScript import the packages that are installed today, where the commit asked for the very same.
 * `folder` is the spec's, in the commit's `tree`. A workspace's own packages come from the commit.
 */
export declare function lendPackages(workTree: string, tree: string, folder: string): void;
