export interface Repository {
    root: string;
    /** The folder's path from `root`; empty at the root, and outside a repository. */
    prefix: string;
    /** Whether any of the files is in Git LFS. */
    lfs: boolean;
    /** The files that git ignores, which a checkout therefore lacks. */
    ignored: string[];
}
/** `files` are relative to `folder`. */
export declare function surveyRepository(folder: string, files: string[]): Promise<Repository>;
