import { scopedAsync } from "../../kernels/memory.ts";
import { resample } from "../../kernels/resample.ts";
import { toSharp } from "../../media/encode.ts";
import type { Image } from "../../media/image.ts";

export interface Thumbnail {
  /** Made from bare pixels, so it has no metadata. */
  jpeg: Uint8Array;
  /** The size of the full image. */
  width: number;
  height: number;
  /** Set if it may not show exactly the pixels that were hashed. */
  preview?: boolean;
}

const LONG_SIDE = 256;
/** The rows of a very large image that are read for each thumbnail row. Reading all would cost as much as hashing. */
const MOST_ROWS = 3;

export function thumbnailOf(image: Image): Promise<Thumbnail> {
  const { width, height } = image;
  const scale = Math.min(1, LONG_SIDE / Math.max(width, height));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale))) as [number, number];
  // Over many pixels a plain average looks as good as a wider filter, for half the work.
  const filter = scale < 0.25 ? "box" : "hamming";
  return scopedAsync(async () => {
    const rows = height > 2 * MOST_ROWS * down ? resample(image, width, MOST_ROWS * down, "nearest") : image;
    // The vertical pass is the faster one, so it goes first.
    const small = resample(resample(rows, width, down, filter), across, down, filter);
    return { jpeg: await toSharp(small).jpeg({ quality: 80, optimiseCoding: false }).toBuffer(), width, height };
  });
}
