export interface Repository {
    root: string;
    /** The folder from the root; empty for the root, and where there is no repository. */
    prefix: string;
    /** Whether any of the files is in Git LFS. */
    lfs: boolean;
    /** Those of the files that git ignores, and a checkout therefore lacks. */
    ignored: string[];
}
/** `files` are relative to `folder`. */
export declare function surveyRepository(folder: string, files: string[]): Promise<Repository>;
