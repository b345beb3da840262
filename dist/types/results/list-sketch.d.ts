export declare const BUCKET_BITS = 6;
/** At least this many entries of the list `before` are not in the list `after`. */
export declare function entriesGone(before: number[], after: number[]): number;
