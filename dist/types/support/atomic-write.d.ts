/** A file's content, or a function that hands it over piece by piece. */
export type Content = string | Uint8Array | ((append: (piece: string | Uint8Array) => void) => void);
/**
 * Writes temporary files and then renames them all, so that a full disk leaves the old files as they were. It is
 * synchronous, so that no signal handler can run between the renames.
 */
export declare function writeAtomically(files: Iterable<readonly [file: string, content: Content]>): void;
