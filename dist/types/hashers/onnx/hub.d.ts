export declare const PREPROCESSOR = "preprocessor_config.json";
export declare function commitOf(repository: string, revision: string): Promise<string>;
export declare function isCommit(revision: string): boolean;
/** Copies a model, its weights and the repository's preprocessor config, if it has one, into `folder`. */
export declare function downloadFromHub(repository: string, commit: string, file: string, folder: string): Promise<void>;
