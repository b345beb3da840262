import { type BitHash, bitSimilarity, COSINE_STEPS, dot } from "../results/hash.ts";
import { allocate, kernels, scoped } from "./memory.ts";

/** Every similarity that occurs, from the lowest up, and how many pairs have it. */
export type Histogram = [similarity: number, pairs: number][];

export interface PairWatcher {
  /** The lowest similarity that `see` needs to hear of; it may rise as pairs are seen. */
  floor(): number;
  see(a: number, b: number, similarity: number): void;
}

/** Scores all pairs in memory that grows with the hashes alone. */
export function scoreBitPairs(hashes: BitHash[], watcher: PairWatcher): Histogram {
  return scoped(() => {
    const { bits } = hashes[0]!;
    const bytes = Math.ceil(bits / 64) * 8;
    const turns = hashes.find(({ orientations }) => orientations)?.orientations?.length ?? 0;
    const stride = bytes * (1 + turns);
    const packed = allocate(Uint8Array, hashes.length * stride);
    for (const [index, { hex, orientations = new Array<string>(turns).fill(hex) }] of hashes.entries()) {
      const digits = [hex, ...orientations].map((each) => each.padStart(bytes * 2, "0"));
      packed.set(Buffer.from(digits.join(""), "hex"), index * stride);
    }
    const counts = allocate(Float64Array, bits + 1).fill(0);
    const found = allocate(Int32Array, hashes.length * 2);
    for (let a = 0; a < hashes.length; a++) {
      const hash = packed.byteOffset + a * stride;
      const near = Math.min(bits, Math.ceil((1 - watcher.floor()) * bits));
      const others = hashes.length - a - 1;
      const listed = kernels().countDistances(
        hash,
        hash + stride,
        others,
        bytes,
        stride,
        counts.byteOffset,
        near,
        found.byteOffset,
      );
      for (let at = 0; at < listed * 2; at += 2)
        watcher.see(a, a + 1 + found[at]!, bitSimilarity(found[at + 1]!, bits));
    }
    return histogram(counts.reverse(), (bin) => bin / bits);
  });
}

export function scoreEmbeddingPairs(embeddings: Float32Array[], watcher: PairWatcher): Histogram {
  return scoped(() => {
    const stride = Math.ceil(embeddings[0]!.length / 16) * 16;
    const units = allocate(Float32Array, embeddings.length * stride).fill(0);
    for (const [index, embedding] of embeddings.entries()) {
      const norm = Math.sqrt(dot(embedding, embedding)) || 1;
      units.set(
        embedding.map((value) => value / norm),
        index * stride,
      );
    }
    const counts = new Float64Array(2 * COSINE_STEPS + 1);
    const cosines = allocate(Float32Array, embeddings.length);
    for (let a = 0; a < embeddings.length; a++) {
      const unit = units.byteOffset + a * stride * 4;
      const others = embeddings.length - a - 1;
      const floor = watcher.floor();
      kernels().dotProducts(unit, unit + stride * 4, others, stride * 4, cosines.byteOffset);
      for (let index = 0; index < others; index++) {
        const steps = Math.round(Math.max(-1, Math.min(1, cosines[index]!)) * COSINE_STEPS);
        counts[steps + COSINE_STEPS]!++;
        if (steps / COSINE_STEPS >= floor) watcher.see(a, a + 1 + index, steps / COSINE_STEPS);
      }
    }
    return histogram(counts, (bin) => (bin - COSINE_STEPS) / COSINE_STEPS);
  });
}

function histogram(counts: Float64Array, similarityOf: (bin: number) => number): Histogram {
  const occupied: Histogram = [];
  counts.forEach((pairs, bin) => {
    if (pairs > 0) occupied.push([similarityOf(bin), pairs]);
  });
  return occupied;
}
