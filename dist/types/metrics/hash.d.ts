import { type Hash } from "./index.ts";
/** A hash as text: hex, or little-endian float32 in base64. */
export declare function formatHash(hash: Hash): string;
export declare function describeLength(hash: Hash): string;
export declare function assertComparable(a: Hash, b: Hash): void;
/** For bits, 1 - Hamming distance / bits. For embeddings, the cosine. */
export declare function similarity(a: Hash, b: Hash): number;
/** Whether two answers for one image are the same, apart from rounding. */
export declare function sameAnswer(a: Hash, b: Hash): boolean;
