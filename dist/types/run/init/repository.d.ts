export interface Repository {
    root: string;
    /** The folder from the root; empty for the root, and where there is no repository. */
    prefix: string;
    /** Whether any of the files is in Git LFS. */
    lfs: boolean;
    /** Those of the files that git ignores, and a checkout therefore lacks. */
    ignored: string[];
}
export declare const RESULTS_RULE = "hashproof-results/";
/** `files` are relative to `folder`. */
export declare function surveyRepository(folder: string, files: string[]): Promise<Repository>;
/** Adds the reports' folder to `.gitignore` unless it is ignored already, and gives the file that it changed. */
export declare function ignoreResults(folder: string): Promise<string | undefined>;
