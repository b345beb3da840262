import { extname } from "node:path";
import type { Sharp } from "sharp";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { decode } from "./decode.ts";
import type { Image } from "./image.ts";
import { openRaw } from "./raw.ts";

export function toSharp({ width, height, data }: Image): Sharp {
  return openRaw(data, width, height, 3);
}

/** Encodes the image in `format` and decodes it again. */
export async function recode(image: Image, format: (pixels: Sharp) => Sharp): Promise<Image> {
  return decode(await format(toSharp(image)).toBuffer(), "viewer");
}

export const highQualityJpeg = (pixels: Sharp) => pixels.jpeg({ quality: 95, chromaSubsampling: "4:4:4" });
const tiff = (pixels: Sharp) => pixels.tiff({ compression: "lzw" });

const WRITERS: Record<string, (pixels: Sharp) => Sharp> = {
  ".png": (pixels) => pixels.png(),
  ".webp": (pixels) => pixels.webp({ lossless: true }),
  ".tif": tiff,
  ".tiff": tiff,
  ".jpg": highQualityJpeg,
  ".jpeg": highQualityJpeg,
};

/** Encodes in the format that the extension of `name` stands for. Every format but JPEG is lossless. */
export function encodeAs(image: Image, name: string): Promise<Uint8Array> {
  const write = WRITERS[extname(name).toLowerCase()];
  if (!write) {
    throw new HashproofError(
      `Cannot write ${quote(name)}. End its name with one of ${Object.keys(WRITERS).join(", ")}.`,
    );
  }
  return write(toSharp(image)).toBuffer();
}
