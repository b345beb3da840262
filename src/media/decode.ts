import type { Sharp, SharpOptions } from "sharp";
import { allocateRaster, MAX_PIXELS } from "../kernels/raster.ts";
import { loadSharp } from "../native/load.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { isLfsPointer, LFS_ADVICE } from "../support/lfs.ts";
import { withFullRange } from "./avif.ts";
import { formatOf } from "./format.ts";
import type { DecodeMode, Image } from "./image.ts";
import { opaqueGif, rgbOf, type Samples, storedPixels } from "./stored.ts";

/** A file that is no readable image. The message gives the reason alone; the caller knows the name. */
export class DecodeError extends HashproofError {}

/** libjpeg's warnings about files that cameras really write, and that lack no pixel. */
const HARMLESS = /extraneous bytes before marker|Invalid SOS parameters|unknown JFIF revision|Unknown Adobe color/;

export async function decode(encoded: Uint8Array, mode: DecodeMode): Promise<Image> {
  return (await prepareDecode(encoded, mode))();
}

/** Does all that needs none of the kernels' memory. The function that it gives moves the pixels there. */
export async function prepareDecode(encoded: Uint8Array, mode: DecodeMode): Promise<() => Image> {
  if (encoded.length === 0) throw new DecodeError("restore it or leave it out, since the file is empty");
  if (isLfsPointer(encoded)) throw new DecodeError(`it is a Git LFS pointer. ${LFS_ADVICE}`);
  const { data, info, readAlpha } = await read(encoded, mode, "warning")
    .catch((error) => (HARMLESS.test(messageOf(error)) ? read(encoded, mode, "error") : Promise.reject(error)))
    .catch((error) => {
      throw error instanceof HashproofError ? error : new DecodeError(explain(messageOf(error)));
    });
  return () => {
    const image = allocateRaster(info.width, info.height, 3);
    image.data.set(data);
    return { ...image, encoded, readAlpha };
  };
}

async function read(encoded: Uint8Array, mode: DecodeMode, failOn: SharpOptions["failOn"]): Promise<Samples> {
  const viewer = mode === "viewer";
  const reader = await openReader(encoded, mode, {
    limitInputPixels: MAX_PIXELS,
    autoOrient: viewer,
    ignoreIcc: !viewer,
    failOn,
  });
  return viewer ? rgbOf(reader.flatten({ background: "white" })) : storedPixels(reader, encoded);
}

/** A reader of any format, with its transparency. */
export async function openReader(encoded: Uint8Array, mode: DecodeMode, options: SharpOptions): Promise<Sharp> {
  switch (formatOf(encoded)) {
    case "bmp":
      return (await import("./bmp.ts")).openBmp(encoded);
    case "heic":
      return (await import("./heic.ts")).openHeic(encoded, mode === "viewer");
    case "avif":
      return withFullRange(loadSharp()(encoded, options), encoded);
    case "gif":
      return loadSharp()(mode === "stored" ? opaqueGif(encoded) : encoded, options);
    default:
      return loadSharp()(encoded, options);
  }
}

function explain(message: string): string {
  if (/pixel limit|maximum resolution/.test(message)) {
    return `it is past the limit of ${MAX_PIXELS / 1e6} megapixels. Scale it down.`;
  }
  if (/unsupported (image format|BMP)/i.test(message)) {
    return "it is not in an image format that hashproof reads. Convert it to PNG, or leave it out.";
  }
  return `it is damaged or cut short (${message.trim().split("\n")[0]}). Restore it, or leave it out.`;
}

/** Whether every pixel has the same colour. */
export function isFlat({ data }: Image): boolean {
  return Buffer.compare(data.subarray(3), data.subarray(0, -3)) === 0;
}
