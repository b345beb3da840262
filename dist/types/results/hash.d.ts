/** The first bit is the most significant. `hex` is lower case, padded on the left to whole digits. */
export interface BitHash {
    bits: number;
    hex: string;
    /** Why this hash should not be relied on, as a phrase. On an original it becomes a notice. */
    remark?: string;
    /** PDQ's own score, from 0 to 100. */
    quality?: number;
    /** The hashes of the image's other seven flips and turns, if those are to match too. */
    orientations?: string[];
}
/** Bits, compared by Hamming distance, or an embedding, compared by cosine. */
export type Hash = BitHash | Float32Array;
/** Cosines are kept to five decimals: float32 holds little more, and an unchanged embedding then scores exactly 1. */
export declare const COSINE_STEPS = 100000;
export declare function isEmbedding(hash: Hash): hash is Float32Array;
/** The number of bits or of dimensions. */
export declare function lengthOf(hash: Hash): number;
export declare function packBits(bits: number, isSet: (index: number) => boolean): BitHash;
/** The stored form: hex, or little-endian float32 in base64. */
export declare function formatHash(hash: Hash): string;
export declare function describeLength(hash: Hash): string;
export declare function assertComparable(a: Hash, b: Hash): void;
/** 1 - Hamming distance / bits, or the cosine. Either hash's orientations may stand in for it, so order never matters. */
export declare function similarity(a: Hash, b: Hash): number;
/** Whether two answers for one image are the same, but for the rounding of an embedding's floats. */
export declare function sameAnswer(a: Hash, b: Hash): boolean;
/** One division, so that 17 of 20 bits is the same float as a threshold of 0.85. */
export declare function bitSimilarity(distance: number, bits: number): number;
export declare function dot(a: Float32Array, b: Float32Array): number;
