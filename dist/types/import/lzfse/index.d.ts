/** Decodes a stream of Apple's LZFSE, which must hold exactly `size` bytes. */
export declare function decodeLzfse(stream: Buffer, size: number): Buffer;
