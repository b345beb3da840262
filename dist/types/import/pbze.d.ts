/**
 * Decompresses a file if it is in the pbze format: `pbze`, a chunk size, then LZFSE chunks that each start with their
 * decoded and their encoded size.
 */
export declare function unwrap(file: Buffer): Buffer;
