// Embeddings. Their similarity is the cosine of the angle between them.

import { allocate, kernels, scoped } from "../kernels/memory.ts";
import { type Histogram, histogramOfBins } from "../results/histogram.ts";
import { BLOCK, blocksOf, type Metric, type Scan, type Scorer } from "./define.ts";

/** Cosines are kept to five decimals: float32 holds little more, and an unchanged embedding then scores exactly 1. */
const STEPS = 100_000;

export const cosine: Metric<Float32Array> = {
  name: "cosine",
  accepts: (hash) => hash instanceof Float32Array,
  lengthOf: ({ length }) => length,
  similarity(a, b) {
    const [first, second] = [dot(a, a), dot(b, b)];
    // A zero vector has no direction. It scores 0 against other vectors and 1 against itself, as any constant must.
    const value = first * second === 0 ? Number(first === second) : dot(a, b) / Math.sqrt(first * second);
    return Math.round(value * STEPS) / STEPS;
  },
  steps: () => STEPS,
  exact: false,
  commonScale: false,
  machineRounding: 0.001,
  // Little-endian float32, in base64.
  encode: (hash) => [Buffer.from(hash.buffer, hash.byteOffset, hash.byteLength).toString("base64")],
  decode([base64], length) {
    const bytes = new Uint8Array(Buffer.from(base64!, "base64"));
    const hash = new Float32Array(bytes.buffer, 0, bytes.length >> 2);
    return hash.length === length && hash.every(Number.isFinite) ? hash : undefined;
  },
  words: { unit: "value", hash: "an embedding", prefix: "cosine of " },
  meanSimilarities: meanCosines,
  scorer: embeddingScorer,
  scan: { run: scanEmbeddings, valuesPerStep: 8 },
};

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

/** For each vector, its mean cosine with all the others. A dot product is linear, so no pair needs to be visited. */
export function meanCosines(vectors: Float32Array[]): number[] {
  const norms = vectors.map((vector) => Math.sqrt(dot(vector, vector)));
  const total = new Float64Array(vectors[0]!.length);
  for (const [index, vector] of vectors.entries())
    for (let at = 0; at < total.length && norms[index]; at++) total[at]! += vector[at]! / norms[index];
  const zeros = norms.filter((norm) => norm === 0).length;
  return vectors.map((vector, index) => {
    // Zero vectors score 1 with each other. The sum also counts the vector itself, with a cosine of 1.
    const withAll = norms[index]
      ? total.reduce((sum, value, at) => sum + value * vector[at]!, 0) / norms[index]
      : zeros;
    return (withAll - 1) / (vectors.length - 1);
  });
}

const strideOf = ({ length }: Float32Array) => Math.ceil((length + 1) / 4) * 4;

/** Copies embeddings into the kernels' memory as unit vectors, and returns a function that gives each one's address. */
function pack(embeddings: Float32Array[], stride: number): (row: number) => number {
  const units = allocate(Float32Array, (embeddings.length + 4) * stride).fill(0);
  for (const [index, embedding] of embeddings.entries()) {
    const norm = Math.sqrt(dot(embedding, embedding));
    // Zero vectors get a direction of their own, so that they match each other and nothing else.
    units[index * stride + embedding.length] = Number(norm === 0);
    for (let at = 0; at < embedding.length && norm > 0; at++) units[index * stride + at] = embedding[at]! / norm;
  }
  return (row) => units.byteOffset + row * stride * 4;
}

const stepsOf = (cosine: number) => Math.floor(Math.max(-1, Math.min(1, cosine)) * STEPS + 0.5);

function embeddingScorer(references: Float32Array[]): Scorer<Float32Array> {
  const [stride, width] = [strideOf(references[0]!), references.length + 1];
  const referenceAt = pack(references, stride);
  const scores = new Float64Array(references.length);
  return (queries, from) =>
    scoped(() => {
      const cosines = allocate(Float32Array, (queries.length + 3) * width);
      const others = [referenceAt(from), references.length - from];
      kernels().multiplyRows(
        pack(queries, stride)(0),
        queries.length,
        ...others,
        stride * 4,
        cosines.byteOffset + from * 4,
        width * 4,
      );
      for (let at = from; at < references.length; at++) {
        let best = -1;
        for (let row = 0; row < queries.length; row++) best = Math.max(best, cosines[row * width + at]!);
        scores[at] = stepsOf(best) / STEPS;
      }
      return scores;
    });
}

function scanEmbeddings(scan: Scan<Float32Array>): Histogram {
  const { references } = scan;
  const stride = strideOf(references[0]!);
  const referenceAt = pack(references, stride);
  const queryAt = scan.queries ? pack(scan.queries, stride) : referenceAt;
  const width = references.length + 1;
  const cosines = allocate(Float32Array, BLOCK * width);
  const counts = new Float64Array(2 * STEPS + 1);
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
      const floor = scan.floor(query) * STEPS - 1;
      for (let reference = scan.queries ? 0 : query + 1; reference < references.length; reference++) {
        const steps = stepsOf(cosines[(query - start) * width + reference]!);
        counts[steps + STEPS]!++;
        if (steps >= floor) scan.onScore(query, reference, steps / STEPS);
      }
    }
  }
  return histogramOfBins(counts, (bin) => (bin - STEPS) / STEPS);
}
