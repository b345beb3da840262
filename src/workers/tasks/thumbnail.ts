import { scopedAsync } from "../../kernels/memory.ts";
import { resample } from "../../kernels/resample.ts";
import { toSharp } from "../../media/encode.ts";
import type { Image } from "../../media/image.ts";

export interface Thumbnail {
  /** Made from bare pixels, so it has no metadata. */
  jpeg: Uint8Array;
  /** Of the image itself. */
  width: number;
  height: number;
  /** It may not show the very pixels that were hashed. */
  preview?: boolean;
}

const LONG_SIDE = 256;
/** Of a very large image, this many rows go into each of the thumbnail's. Reading all would cost as much as hashing. */
const MOST_ROWS = 3;

export function thumbnailOf(image: Image): Promise<Thumbnail> {
  const { width, height } = image;
  const scale = Math.min(1, LONG_SIDE / Math.max(width, height));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale))) as [number, number];
  // Over many pixels a plain average looks as good as a wider filter, for half the work.
  const filter = scale < 0.25 ? "box" : "hamming";
  return scopedAsync(async () => {
    const rows = height > 2 * MOST_ROWS * down ? resample(image, width, MOST_ROWS * down, "nearest") : image;
    // Down first: that pass is the faster one.
    const small = resample(resample(rows, width, down, filter), across, down, filter);
    return { jpeg: await toSharp(small).jpeg({ quality: 80, optimiseCoding: false }).toBuffer(), width, height };
  });
}
