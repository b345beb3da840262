// Hashes of bits. Their similarity is 1 - Hamming distance / bits.

import { allocate, kernels, scoped } from "../kernels/memory.ts";
import { type Histogram, histogramOfBins } from "../results/histogram.ts";
import { bitsOf } from "../support/bits.ts";
import { meanCosines } from "./cosine.ts";
import { blocksOf, type Metric, type Scan, type Scorer } from "./define.ts";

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

export const hamming: Metric<BitHash> = {
  name: "hamming",
  accepts: (hash): hash is BitHash => typeof (hash as BitHash).hex === "string",
  lengthOf: ({ bits }) => bits,
  similarity: (a, b) => similarityAt(hammingDistance(a.hex, b.hex), a.bits),
  steps: (bits) => bits,
  exact: true,
  commonScale: true,
  // A model's bits that are close to zero can flip.
  machineRounding: 0.025,
  encode: ({ hex, orientations = [] }) => [hex, ...orientations],
  decode(texts, bits) {
    const [hex, ...orientations] = texts as [string, ...string[]];
    const valid = texts.every((text) => text.length === Math.ceil(bits / 4) && /^[\da-f]+$/.test(text));
    return valid ? { bits, hex, ...(orientations.length > 0 && { orientations }) } : undefined;
  },
  words: { unit: "bit", hash: "a hash", prefix: "" },
  bitsOf,
  orientationsOf: ({ bits, orientations = [] }) => orientations.map((hex) => ({ bits, hex })),
  scorer: bitScorer,
  meanSimilarities: (hashes) =>
    meanCosines(hashes.map((hash) => Float32Array.from(bitsOf(hash), (bit) => 2 * bit - 1))).map(
      (cosine) => (1 + cosine) / 2,
    ),
  scan: { run: scanBits, valuesPerStep: 64 },
};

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

/** A single division, so that 17 of 20 bits gives the same float as a threshold of 0.85. */
function similarityAt(distance: number, bits: number): number {
  return (bits - distance) / bits;
}

function hammingDistance(a: string, b: string): number {
  let distance = 0;
  for (let at = 0; at < a.length; at += 7) {
    let different = Number.parseInt(a.slice(at, at + 7), 16) ^ Number.parseInt(b.slice(at, at + 7), 16);
    for (; different; different &= different - 1) distance++;
  }
  return distance;
}

const bytesOf = ({ bits }: BitHash) => Math.ceil(bits / 64) * 8;

/** Copies hashes into the kernels' memory, and returns a function that gives each one's address. */
function pack(hashes: BitHash[], bytes: number): (index: number) => number {
  const { buffer, byteOffset, length } = allocate(Uint8Array, hashes.length * bytes);
  const packed = Buffer.from(buffer, byteOffset, length);
  for (const [index, { hex }] of hashes.entries()) packed.write(hex.padStart(bytes * 2, "0"), index * bytes, "hex");
  return (index) => byteOffset + index * bytes;
}

function scanBits(scan: Scan<BitHash>): Histogram {
  const { references } = scan;
  const [{ bits }, bytes] = [references[0]!, bytesOf(references[0]!)];
  const referenceAt = pack(references, bytes);
  const counts = allocate(BigUint64Array, bits + 1).fill(0n);
  const found = allocate(Int32Array, references.length * 2);
  const queryAt = scan.queries ? pack(scan.queries, bytes) : referenceAt;
  for (const [start, end] of blocksOf(scan)) {
    for (let query = start; query < end; query++) {
      const first = scan.queries ? 0 : query + 1;
      const near = Math.max(-1, Math.min(bits, Math.ceil((1 - scan.floor(query)) * bits)));
      const others = [referenceAt(first), references.length - first];
      const listed = kernels().scanDistances(
        queryAt(query),
        ...others,
        bytes,
        counts.byteOffset,
        near,
        found.byteOffset,
      );
      for (let at = 0; at < listed * 2; at += 2)
        scan.onScore(query, first + found[at]!, similarityAt(found[at + 1]!, bits));
    }
  }
  return histogramOfBins(Float64Array.from(counts, Number).reverse(), (bin) => bin / bits);
}

function bitScorer(references: BitHash[]): Scorer<BitHash> {
  const { bits } = references[0]!;
  const bytes = bytesOf(references[0]!);
  const referenceAt = pack(references, bytes);
  const scores = allocate(Float64Array, references.length);
  return (queries, from) =>
    scoped(() => {
      const others = [referenceAt(from), references.length - from];
      kernels().bestSimilarities(
        pack(queries, bytes)(0),
        queries.length,
        ...others,
        bytes,
        bits,
        scores.byteOffset + from * 8,
      );
      return scores;
    });
}
