/** The content of a file that may be wrapped: `pbze`, a chunk size, then chunks that each state both their sizes. */
export declare function unwrap(file: Buffer): Buffer;
