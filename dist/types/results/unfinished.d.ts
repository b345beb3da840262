export declare function markUnfinished(folder: string | undefined): void;
export declare function markFinished(folder: string): void;
/** Refuses a `results.json` that a later run set out to replace. */
export declare function assertFinished(file: string): void;
