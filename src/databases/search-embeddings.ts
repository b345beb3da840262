// Finds each image's highest cosine with a block, and then all the cosines of the few images that may match.

import { clamp, maxBy } from "es-toolkit";
import { allocate, copyOut, kernels } from "../kernels/memory.ts";
import { cosine, dot } from "../metrics/cosine.ts";
import { isMatch, type MatchRule } from "../metrics/match.ts";
import { groupBy } from "../support/collections.ts";
import { allocateBlock, type Search } from "./block.ts";
import type { Nearest } from "./list.ts";
import { openProduct } from "./product.ts";

/** The product of all embeddings with one block has about this many values, and stays in the processor's cache. */
const PRODUCT_SIZE = 1 << 19;
/** More than the error of a cosine in float32. Where that could decide, the metric computes the cosine again. */
const MARGIN = 2e-4;

/** `byImage` holds each image's own embeddings. Its memory is the kernels', and lasts until the enclosing scope ends. */
export async function searchEmbeddings(byImage: Float32Array[][], rule: MatchRule, threads: number): Promise<Search> {
  const hashes = byImage.flat();
  const owners = byImage.flatMap((own, owner) => own.map(() => owner));
  const { length } = hashes[0]!;
  const width = Math.ceil(length / 4) * 4;
  const block = allocateBlock(width * 4, width * 4 * clamp(Math.floor(PRODUCT_SIZE / hashes.length), 256, 2048));
  // ONNX Runtime does not take the kernels' memory, which is shared, so each block is copied here.
  const values = new Float32Array(block.capacity * width);
  const entryAt = (at: number) => values.subarray(at * width, at * width + length);
  const squares = allocate(Float32Array, block.capacity);
  const norms = hashes.map((hash) => Math.sqrt(dot(hash, hash)));
  const unitsOf = (vectors: number[]) => {
    const units = new Float32Array(vectors.length * width);
    for (const [row, vector] of vectors.entries()) {
      const [hash, norm] = [hashes[vector]!, norms[vector]! || 1];
      for (let at = 0; at < length; at++) units[row * width + at] = hash[at]! / norm;
    }
    return units;
  };
  const vectors = [...hashes.keys()];
  const product = await openProduct(unitsOf(vectors), width, threads);
  const nearest = hashes.map((): Nearest & { similarity: number } => ({ similarity: -1 }));
  return {
    block,
    async take(count, first) {
      copyOut(block.bytes.subarray(0, count * block.stride), values.buffer);
      kernels().sumSquares(block.bytes.byteOffset, count, block.stride, squares.byteOffset);
      const scales = Float32Array.from(squares.subarray(0, count), (sum) => (sum > 0 ? 1 / Math.sqrt(sum) : 0));
      const flat = [...scales.keys()].filter((at) => entryAt(at).every((value) => value === values[at * width]));
      const best = await product.highest(values, scales);
      // The metric gives two zero vectors a similarity of 1, which no product does.
      const hasZero = scales.includes(0);
      const near = vectors.filter((vector) => best[vector]! >= rule.threshold - MARGIN || (hasZero && !norms[vector]));
      const isNear = new Set(near);
      for (const [vector, own] of nearest.entries())
        if (!isNear.has(vector)) own.similarity = Math.max(own.similarity, best[vector]!);

      const imagesByEntry = new Int32Array(count);
      // An image counts once for an entry, however many of its embeddings match it.
      const lastOwner = new Int32Array(count).fill(-1);
      const cosines = near.length > 0 ? await product.all(unitsOf(near), values, scales) : [];
      for (const [row, vector] of near.entries()) {
        const own = nearest[vector]!;
        for (let at = 0; at < count; at++) {
          let similarity = norms[vector] || scales[at] ? cosines[row * count + at]! : 1;
          if (similarity >= rule.threshold - MARGIN) {
            if (similarity <= rule.threshold + MARGIN || similarity >= own.similarity - MARGIN)
              similarity = cosine.similarity(hashes[vector]!, entryAt(at));
          }
          const matches = isMatch(rule, similarity);
          if (matches && lastOwner[at] !== owners[vector]) imagesByEntry[at]!++;
          if (matches) lastOwner[at] = owners[vector]!;
          if (matches && (own.match === undefined || similarity > own.similarity)) own.match = first + at;
          if (similarity > own.similarity) own.similarity = similarity;
        }
      }
      return { imagesByEntry, flat };
    },
    nearest: () =>
      [...groupBy(vectors, (row) => owners[row]).values()].map(
        (rows) =>
          maxBy(
            rows.map((row) => nearest[row]!),
            ({ similarity }) => similarity,
          )!,
      ),
    close: product.close,
  };
}
