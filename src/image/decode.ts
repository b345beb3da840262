import { HashproofError, messageOf } from "../errors.ts";
import { allocateRaster, MAX_PIXELS } from "../kernels/raster.ts";
import { isLfsPointer, LFS_CURE } from "../lfs.ts";
import { loadSharp } from "../native/load.ts";
import type { DecodeMode, Image } from "./image.ts";

/** A file that is no readable image. The message gives the reason alone; the caller knows the name. */
export class DecodeError extends HashproofError {}

export async function decode(encoded: Uint8Array, mode: DecodeMode): Promise<Image> {
  if (encoded.length === 0) throw new DecodeError("the file is empty");
  if (isLfsPointer(encoded)) throw new DecodeError(`it is a Git LFS pointer. ${LFS_CURE}`);
  const viewer = mode === "viewer";
  const reader = loadSharp()(encoded, { limitInputPixels: MAX_PIXELS, autoOrient: viewer, ignoreIcc: !viewer });
  const { data, info } = await (viewer ? reader.flatten({ background: "white" }) : reader.removeAlpha())
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch((error) => {
      throw new DecodeError(explain(messageOf(error)));
    });
  const image = allocateRaster(info.width, info.height, 3);
  image.data.set(data);
  return { ...image, encoded };
}

function explain(message: string): string {
  if (message.includes("pixel limit")) return `it is past the limit of ${MAX_PIXELS / 1e6} megapixels`;
  if (message.includes("unsupported image format")) return "it is not in an image format that hashproof reads";
  return `it is damaged or cut short (${message.trim().split("\n")[0]})`;
}
