// sharp reads a HEIC file's header, but its builds leave out the HEVC decoder.

import { crc32, deflateSync } from "node:zlib";
import type { Sharp } from "sharp";
import { MAX_PIXELS } from "../kernels/raster.ts";
import { type HeifImage, loadLibheif, loadSharp } from "../native/load.ts";
import { openRaw } from "./raw.ts";

/** Opens the primary image, upright. If `profile` is set, the result carries the file's ICC profile. */
export async function openHeic(bytes: Uint8Array, profile: boolean): Promise<Sharp> {
  const sharp = loadSharp();
  const { icc } = await sharp(bytes, { limitInputPixels: MAX_PIXELS }).metadata();
  const libheif = loadLibheif();
  const decoder = new libheif.HeifDecoder();
  // libheif-js prints each failure as well as reporting it.
  const { log } = console;
  console.log = () => {};
  let images: HeifImage[] = [];
  try {
    images = decoder.decode(bytes);
    const primary = images.find(({ handle }) => libheif.heif_image_handle_is_primary_image(handle));
    const pixels = await pixelsOf(primary);
    if (!icc || !profile) return pixels;
    return sharp(withIccChunk(await pixels.png({ compressionLevel: 0 }).toBuffer(), icc), { limitInputPixels: false });
  } finally {
    console.log = log;
    for (const image of images) image.free();
    libheif.heif_context_free(decoder.decoder);
  }
}

async function pixelsOf(image: HeifImage | undefined): Promise<Sharp> {
  if (!image) throw new Error("libheif finds no picture in it");
  const [width, height] = [image.get_width(), image.get_height()];
  const data = new Uint8ClampedArray(width * height * 4);
  if (!(await new Promise((done) => image.display({ width, height, data }, done)))) {
    throw new Error("libheif cannot decode it");
  }
  return openRaw(data, width, height, 4);
}

/** Inserts an ICC profile after a PNG's header, since sharp converts only from a profile that a file embeds. */
function withIccChunk(png: Buffer, icc: Buffer): Buffer {
  const headerEnd = 33;
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from("iCCPicc\0\0"), deflateSync(icc), Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, headerEnd), chunk, png.subarray(headerEnd)]);
}
