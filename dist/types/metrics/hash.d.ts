import { type Hash } from "./index.ts";
/** A hash as text: hex, little-endian float32 in base64, or JSON. Commas join several, and a declined image has "". */
export declare function formatHash(hash: Hash): string;
export declare function describeLength(hash: Hash): string;
export declare function areComparable(a: Hash, b: Hash): boolean;
export declare function assertComparable(a: Hash, b: Hash): void;
/** For bits, 1 - Hamming distance / bits. For embeddings, the cosine. Of several hashes the best pair counts, and of none 0. */
export declare function similarity(a: Hash, b: Hash): number;
/** False if the image's scores say nothing about the image: it was declined, or `compare` cannot read its answer. */
export declare const hasRealScores: (hash: Hash) => boolean;
/** Whether the image was declined: by its hasher, or by so many members of a combination that it cannot match. */
export declare function matchesNothing(hash: Hash): boolean;
/** Whether two answers for one image are the same, apart from rounding. */
export declare function sameAnswer(a: Hash, b: Hash): boolean;
