import { HashproofError } from "../support/errors.ts";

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
export const COSINE_STEPS = 100_000;

export function isEmbedding(hash: Hash): hash is Float32Array {
  return hash instanceof Float32Array;
}

/** The number of bits or of dimensions. */
export function lengthOf(hash: Hash): number {
  return isEmbedding(hash) ? hash.length : hash.bits;
}

export function packBits(bits: number, isSet: (index: number) => boolean): BitHash {
  let hex = "";
  let digit = 0;
  for (let index = 0; index < bits; index++) {
    digit = (digit << 1) | Number(isSet(index));
    if ((bits - 1 - index) % 4 === 0) {
      hex += digit.toString(16);
      digit = 0;
    }
  }
  return { bits, hex };
}

/** The stored form: hex, or little-endian float32 in base64. */
export function formatHash(hash: Hash): string {
  return isEmbedding(hash) ? Buffer.from(hash.buffer, hash.byteOffset, hash.byteLength).toString("base64") : hash.hex;
}

export function describeLength(hash: Hash): string {
  return isEmbedding(hash) ? `an embedding of ${hash.length} values` : `a hash of ${hash.bits} bits`;
}

export function assertComparable(a: Hash, b: Hash): void {
  if (isEmbedding(a) !== isEmbedding(b) || lengthOf(a) !== lengthOf(b)) {
    throw new HashproofError(`Cannot compare ${describeLength(a)} with ${describeLength(b)}.`);
  }
}

/** 1 - Hamming distance / bits, or the cosine. Either hash's orientations may stand in for it, so order never matters. */
export function similarity(a: Hash, b: Hash): number {
  assertComparable(a, b);
  if (isEmbedding(a)) return Math.round(cosine(a, b as Float32Array) * COSINE_STEPS) / COSINE_STEPS;
  const other = b as BitHash;
  return bitSimilarity(Math.min(distanceInBestOrientation(a, other), distanceInBestOrientation(other, a)), a.bits);
}

/** Whether two answers for one image are the same, but for the rounding of an embedding's floats. */
export function sameAnswer(a: Hash, b: Hash): boolean {
  if (describeLength(a) !== describeLength(b)) return false;
  return isEmbedding(a) ? similarity(a, b) >= (COSINE_STEPS - 1) / COSINE_STEPS : a.hex === (b as BitHash).hex;
}

/** One division, so that 17 of 20 bits is the same float as a threshold of 0.85. */
export function bitSimilarity(distance: number, bits: number): number {
  return (bits - distance) / bits;
}

function distanceInBestOrientation({ hex, orientations = [] }: BitHash, other: BitHash): number {
  return Math.min(...[hex, ...orientations].map((each) => hammingDistance(each, other.hex)));
}

function hammingDistance(a: string, b: string): number {
  let distance = 0;
  for (let at = 0; at < a.length; at += 7) {
    let different = Number.parseInt(a.slice(at, at + 7), 16) ^ Number.parseInt(b.slice(at, at + 7), 16);
    for (; different; different &= different - 1) distance++;
  }
  return distance;
}

/** A zero vector has no direction; it scores 0 against others, and 1 against itself, as any constant must. */
function cosine(a: Float32Array, b: Float32Array): number {
  const [first, second] = [dot(a, a), dot(b, b)];
  return first * second === 0 ? Number(first === second) : dot(a, b) / Math.sqrt(first * second);
}

export function dot(a: Float32Array, b: Float32Array): number {
  // Four sums, so that no addition waits for the one before it.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 4 <= a.length; at += 4) {
    first += a[at]! * b[at]!;
    second += a[at + 1]! * b[at + 1]!;
    third += a[at + 2]! * b[at + 2]!;
    fourth += a[at + 3]! * b[at + 3]!;
  }
  for (; at < a.length; at++) first += a[at]! * b[at]!;
  return first + second + third + fourth;
}
