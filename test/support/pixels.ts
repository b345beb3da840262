import { createHash } from "node:crypto";
import { finishHash } from "../../src/hashers/define.ts";
import { openHasher } from "../../src/hashers/setup.ts";
import { subjectOf } from "../../src/hashers/subject.ts";
import { allocateRaster } from "../../src/kernels/raster.ts";
import { parseChain, parseSpec } from "../../src/spec/spec.ts";
import { applyChain } from "../../src/transforms/chain.ts";

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

export function imageOf(width, height, bytes, channels = 3) {
  const image = allocateRaster(width, height, channels);
  image.data.set(bytes);
  return image;
}

/** The same bytes as `noise` in test/golden/inputs.py. */
export function noise(width, height, channels = 3) {
  const bytes = createHash("shake256", { outputLength: width * height * channels })
    .update(`${width}x${height}`)
    .digest();
  return imageOf(width, height, bytes, channels);
}

export function painted(width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, index) =>
    colourAt(index % width, Math.floor(index / width)),
  );
  return imageOf(width, height, pixels.flat());
}

/** Applies a transform written as in a spec. */
export const edit = (image, transform, seed = 0) =>
  applyChain(image, parseChain(JSON.stringify(transform)), { seed, folder: ".", sha256: "" });

/** Opens a hasher written as in a spec. */
export async function hasherOf(entry) {
  const { hashers } = parseSpec(JSON.stringify({ fixtures: ".", hashers: { it: entry } }), "hashproof.yml");
  const hash = await openHasher(hashers[0]);
  return (image) => finishHash(hash(subjectOf(image)));
}

export function differences(a, b) {
  const gaps = Array.from(a, (value, index) => Math.abs(value - b[index]));
  return {
    max: gaps.reduce((most, gap) => Math.max(most, gap)),
    mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
  };
}

export const flat = (width, height, value) => imageOf(width, height, new Uint8Array(width * height * 3).fill(value));

export const pixelAt = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 3, (y * width + x + 1) * 3)];

/** The mean of `term` over the samples of a box, or of all. */
export function meanOf(image, term = (value) => value, [left, top, width, height] = [0, 0, image.width, image.height]) {
  let sum = 0;
  for (let y = top; y < top + height; y++) {
    for (let at = (y * image.width + left) * 3; at < (y * image.width + left + width) * 3; at++)
      sum += term(image.data[at], at);
  }
  return sum / (3 * width * height);
}
