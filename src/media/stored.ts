// Reproduces the samples that Pillow's `convert("RGB")` gives for a file, including Pillow's mistakes.
import type { Sharp } from "sharp";
import { formatOf } from "./format.ts";

export interface DecodedPixels {
  data: Uint8Array;
  info: { width: number; height: number };
  readAlpha?: () => Promise<Uint8Array>;
}

export function readRgb(reader: Sharp): Promise<DecodedPixels> {
  return reader.toColourspace("srgb").raw().toBuffer({ resolveWithObject: true });
}

export async function storedPixels(reader: Sharp, encoded: Uint8Array): Promise<DecodedPixels> {
  // A shortcut for grey and RGB JPEGs: asking sharp for the metadata would open the file twice.
  if (jpegChannels(encoded) < 4) return readRgb(reader);
  const { space, format, hasAlpha } = await reader.metadata();
  // Pillow applies the orientation tag when it loads a TIFF, but not for any other format.
  if (format === "tiff") reader.autoOrient();
  if (space === "cmyk") return readCmyk(reader);
  // In a PNG a transparent colour also counts as alpha; colour type 0, at byte 25, is plain grey.
  if (space === "grey16" && format !== "heif" && (format === "png" ? encoded[25] === 0 : !hasAlpha))
    return readClippedGrey16(reader);
  const withAlpha = hasAlpha ? reader.clone() : undefined;
  const samples = await readRgb(reader.removeAlpha());
  if (!withAlpha) return samples;
  return { ...samples, readAlpha: async () => (await readRgb(withAlpha)).data.filter((_, at) => at % 4 === 3) };
}

/** The number of channels in a JPEG's baseline or progressive frame header; NaN for any other file. */
function jpegChannels(file: Uint8Array): number {
  if (formatOf(file) !== "jpg") return Number.NaN;
  for (let at = 2; file[at] === 0xff && file[at + 1] !== 0xff; at += 2 + file[at + 2]! * 256 + file[at + 3]!) {
    if (file[at + 1] === 0xc0 || file[at + 1] === 0xc2) return file[at + 9] ?? Number.NaN;
  }
  return Number.NaN;
}

/** Converts CMYK as Pillow does, ignoring the ICC profile: red is (1 − cyan)·(1 − black), and so on. */
async function readCmyk(reader: Sharp): Promise<DecodedPixels> {
  const { data: inks, info } = await reader
    .pipelineColourspace("cmyk")
    .toColourspace("cmyk")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const data = new Uint8Array(info.width * info.height * 3);
  for (let from = 0, to = 0; to < data.length; from += info.channels) {
    const white = 255 - inks[from + 3]!;
    for (let ink = from; ink < from + 3; ink++) data[to++] = white - Math.round((inks[ink]! * white) / 255);
  }
  return { data, info };
}

/** Pillow clips 16-bit grey at 255 instead of scaling it, so most such pictures come out white. */
async function readClippedGrey16(reader: Sharp): Promise<DecodedPixels> {
  const { data: wide, info } = await reader
    .toColourspace("grey16")
    .raw({ depth: "ushort" })
    .toBuffer({ resolveWithObject: true });
  const data = new Uint8Array(info.width * info.height * 3);
  for (let at = 0; at < data.length; at++)
    data[at] = Math.min(255, wide.readUInt16LE(Math.floor(at / 3) * 2 * info.channels));
  return { data, info };
}

/** Clears the first frame's transparency flag: Pillow shows the palette colour there, whereas sharp shows black. */
export function opaqueGif(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);
  const flags = file[10] ?? 0;
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  // Extensions, each a chain of length-prefixed blocks, precede the first frame. 0xf9 is the graphic control one.
  while (file[at] === 0x21) {
    if (file[at + 1] === 0xf9) file[at + 3]! &= ~1;
    for (at += 2; file[at]; ) at += file[at]! + 1;
    at++;
  }
  return file;
}
