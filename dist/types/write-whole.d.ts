/** A file's content, or a function that hands it over piece by piece. */
export type Content = string | Uint8Array | ((append: (piece: string) => void) => void);
/**
 * Writes files beside their places and then moves them in, so that a full disk leaves the old ones as they were. It is
 * synchronous, so that a signal's handler cannot come between.
 */
export declare function writeWhole(files: Iterable<readonly [file: string, content: Content]>): void;
