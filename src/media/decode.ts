import type { Sharp, SharpOptions } from "sharp";
import { allocateRaster, MAX_PIXELS } from "../kernels/raster.ts";
import { loadSharp } from "../native/load.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { isLfsPointer, LFS_ADVICE } from "../support/lfs.ts";
import { withFullRange } from "./avif.ts";
import { formatOf } from "./format.ts";
import type { DecodeMode, Image } from "./image.ts";
import { type DecodedPixels, opaqueGif, readRgb, storedPixels } from "./stored.ts";

/** The file is not a readable image. The message gives only the reason; the caller adds the file's name. */
export class DecodeError extends HashproofError {}

/** libjpeg warnings that files from real cameras cause, and that do not mean missing pixels. */
const HARMLESS_WARNINGS =
  /extraneous bytes before marker|Invalid SOS parameters|unknown JFIF revision|Unknown Adobe color/;

export async function decode(encoded: Uint8Array, mode: DecodeMode): Promise<Image> {
  return (await prepareDecode(encoded, mode))();
}

/** Decodes without touching the kernels' memory. The returned function copies the pixels into that memory. */
export async function prepareDecode(encoded: Uint8Array, mode: DecodeMode): Promise<() => Image> {
  if (encoded.length === 0) throw new DecodeError("restore it or leave it out, since the file is empty");
  if (isLfsPointer(encoded)) throw new DecodeError(`it is a Git LFS pointer. ${LFS_ADVICE}`);
  const { data, info, readAlpha } = await read(encoded, mode, "warning")
    .catch((error) => (HARMLESS_WARNINGS.test(messageOf(error)) ? read(encoded, mode, "error") : Promise.reject(error)))
    .catch((error) => {
      throw error instanceof HashproofError ? error : new DecodeError(explain(messageOf(error)));
    });
  return () => {
    const image = allocateRaster(info.width, info.height, 3);
    image.data.set(data);
    return { ...image, encoded, readAlpha };
  };
}

async function read(encoded: Uint8Array, mode: DecodeMode, failOn: SharpOptions["failOn"]): Promise<DecodedPixels> {
  const viewer = mode === "viewer";
  const reader = await openReader(encoded, mode, {
    limitInputPixels: MAX_PIXELS,
    autoOrient: viewer,
    ignoreIcc: !viewer,
    failOn,
  });
  return viewer ? readRgb(reader.flatten({ background: "white" })) : storedPixels(reader, encoded);
}

/** Opens a file of any supported format as a sharp pipeline, with its transparency kept. */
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
