// Scores many hashes against many, in memory that grows with the hashes and not with the pairs.

import { allocate, kernels, scoped } from "../kernels/memory.ts";
import type { Histogram } from "../results/histogram.ts";
import { type BitHash, bitSimilarity, COSINE_STEPS, dot, type Hash, isEmbedding } from "./hash.ts";

/** Queries are scored in blocks of this many, which is also the unit in which work is shared out. */
const BLOCK = 32;

export interface Scan {
  references: Hash[];
  /** Each is scored against every reference. Without them, each reference is scored against those after it. */
  queries?: Hash[];
  /** Does only every `of`-th block of queries, from block `index`. */
  part?: { index: number; of: number };
  /** The lowest similarity of a query's that `see` needs to hear of. It may hear of a few lower ones. */
  floor(query: number): number;
  see(query: number, reference: number, similarity: number): void;
}

export function scanScores(scan: Scan): Histogram {
  if (scan.references.length === 0) return [];
  return scoped(() => (isEmbedding(scan.references[0]!) ? scanEmbeddings(scan) : scanBits(scan)));
}

function* blocksOf({
  references,
  queries = references,
  part = { index: 0, of: 1 },
}: Scan): Generator<[number, number]> {
  for (let start = part.index * BLOCK; start < queries.length; start += part.of * BLOCK)
    yield [start, Math.min(start + BLOCK, queries.length)];
}

function scanBits(scan: Scan): Histogram {
  const references = scan.references as BitHash[];
  const { bits } = references[0]!;
  const bytes = Math.ceil(bits / 64) * 8;
  const turns = references.find(({ orientations }) => orientations)?.orientations?.length ?? 0;
  const stride = bytes * (1 + turns);
  const pack = (hashes: BitHash[]) => {
    const { buffer, byteOffset, length } = allocate(Uint8Array, hashes.length * stride);
    const packed = Buffer.from(buffer, byteOffset, length);
    for (const [index, { hex, orientations }] of hashes.entries()) {
      for (let turn = 0; turn <= turns; turn++) {
        packed.write((orientations?.[turn - 1] ?? hex).padStart(bytes * 2, "0"), index * stride + turn * bytes, "hex");
      }
    }
    return byteOffset;
  };
  const packed = pack(references);
  const queries = scan.queries ? pack(scan.queries as BitHash[]) : packed;
  const counts = allocate(BigUint64Array, bits + 1).fill(0n);
  const found = allocate(Int32Array, references.length * 2);
  for (const [start, end] of blocksOf(scan)) {
    for (let query = start; query < end; query++) {
      const first = scan.queries ? 0 : query + 1;
      const near = Math.max(-1, Math.min(bits, Math.ceil((1 - scan.floor(query)) * bits)));
      const listed = kernels().scanDistances(
        queries + query * stride,
        packed + first * stride,
        references.length - first,
        bytes,
        stride,
        counts.byteOffset,
        near,
        found.byteOffset,
      );
      for (let at = 0; at < listed * 2; at += 2)
        scan.see(query, first + found[at]!, bitSimilarity(found[at + 1]!, bits));
    }
  }
  return occupied(Float64Array.from(counts, Number).reverse(), (bin) => bin / bits);
}

function scanEmbeddings(scan: Scan): Histogram {
  const references = scan.references as Float32Array[];
  const stride = Math.ceil((references[0]!.length + 1) / 4) * 4;
  const pack = (embeddings: Float32Array[]) => {
    const units = allocate(Float32Array, (embeddings.length + 4) * stride).fill(0);
    for (const [index, embedding] of embeddings.entries()) {
      const norm = Math.sqrt(dot(embedding, embedding));
      // Zero vectors get a direction of their own, so that they match each other and nothing else.
      units[index * stride + embedding.length] = Number(norm === 0);
      for (let at = 0; at < embedding.length && norm > 0; at++) units[index * stride + at] = embedding[at]! / norm;
    }
    return (row: number) => units.byteOffset + row * stride * 4;
  };
  const referenceAt = pack(references);
  const queryAt = scan.queries ? pack(scan.queries as Float32Array[]) : referenceAt;
  const width = references.length + 1;
  const cosines = allocate(Float32Array, BLOCK * width);
  const counts = new Float64Array(2 * COSINE_STEPS + 1);
  for (const [start, end] of blocksOf(scan)) {
    const skipped = scan.queries ? 0 : start;
    kernels().multiplyRows(
      queryAt(start),
      end - start,
      referenceAt(skipped),
      references.length - skipped,
      stride * 4,
      cosines.byteOffset + skipped * 4,
      width * 4,
    );
    for (let query = start; query < end; query++) {
      const floor = scan.floor(query) * COSINE_STEPS - 1;
      for (let reference = scan.queries ? 0 : query + 1; reference < references.length; reference++) {
        const steps = Math.floor(
          Math.max(-1, Math.min(1, cosines[(query - start) * width + reference]!)) * COSINE_STEPS + 0.5,
        );
        counts[steps + COSINE_STEPS]!++;
        if (steps >= floor) scan.see(query, reference, steps / COSINE_STEPS);
      }
    }
  }
  return occupied(counts, (bin) => (bin - COSINE_STEPS) / COSINE_STEPS);
}

function occupied(counts: Float64Array, similarityOf: (bin: number) => number): Histogram {
  const histogram: Histogram = [];
  for (let bin = 0; bin < counts.length; bin++) if (counts[bin]! > 0) histogram.push([similarityOf(bin), counts[bin]!]);
  return histogram;
}
