// A file's samples as Pillow's `convert("RGB")` gives them, faults included.
import type { Sharp } from "sharp";
import { formatOf } from "./format.ts";

export interface Samples {
  data: Uint8Array;
  info: { width: number; height: number };
  readAlpha?: () => Promise<Uint8Array>;
}

export function rgbOf(reader: Sharp): Promise<Samples> {
  return reader.toColourspace("srgb").raw().toBuffer({ resolveWithObject: true });
}

export async function storedPixels(reader: Sharp, encoded: Uint8Array): Promise<Samples> {
  // Asking sharp would open the file twice.
  if (jpegChannels(encoded) < 4) return rgbOf(reader);
  const { space, format, hasAlpha } = await reader.metadata();
  // Pillow turns a TIFF as it loads it, and no other format.
  if (format === "tiff") reader.autoOrient();
  if (space === "cmyk") return fromInks(reader);
  // In a PNG a transparent colour also counts as alpha; colour type 0, at byte 25, is plain grey.
  if (space === "grey16" && format !== "heif" && (format === "png" ? encoded[25] === 0 : !hasAlpha))
    return clipped(reader);
  const whole = hasAlpha ? reader.clone() : undefined;
  const samples = await rgbOf(reader.removeAlpha());
  if (!whole) return samples;
  return { ...samples, readAlpha: async () => (await rgbOf(whole)).data.filter((_, at) => at % 4 === 3) };
}

/** By the header of a baseline or progressive frame; NaN for any other file. */
function jpegChannels(file: Uint8Array): number {
  if (formatOf(file) !== "jpg") return Number.NaN;
  for (let at = 2; file[at] === 0xff && file[at + 1] !== 0xff; at += 2 + file[at + 2]! * 256 + file[at + 3]!) {
    if (file[at + 1] === 0xc0 || file[at + 1] === 0xc2) return file[at + 9] ?? Number.NaN;
  }
  return Number.NaN;
}

/** Pillow ignores the profile, and multiplies what each ink lets through. */
async function fromInks(reader: Sharp): Promise<Samples> {
  const { data: inks, info } = await reader
    .pipelineColourspace("cmyk")
    .toColourspace("cmyk")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const data = new Uint8Array(info.width * info.height * 3);
  for (let from = 0, to = 0; to < data.length; from += info.channels) {
    const paper = 255 - inks[from + 3]!;
    for (let ink = from; ink < from + 3; ink++) data[to++] = paper - Math.round((inks[ink]! * paper) / 255);
  }
  return { data, info };
}

/** Pillow clips 16-bit grey at 255 instead of scaling it, so most such pictures come out white. */
async function clipped(reader: Sharp): Promise<Samples> {
  const { data: wide, info } = await reader
    .toColourspace("grey16")
    .raw({ depth: "ushort" })
    .toBuffer({ resolveWithObject: true });
  const data = new Uint8Array(info.width * info.height * 3);
  for (let at = 0; at < data.length; at++)
    data[at] = Math.min(255, wide.readUInt16LE(Math.floor(at / 3) * 2 * info.channels));
  return { data, info };
}

/** Pillow shows the palette's colour where a GIF is transparent, and sharp black. This clears the first frame's flag. */
export function opaqueGif(bytes: Uint8Array): Uint8Array {
  const file = Buffer.from(bytes);
  const flags = file[10] ?? 0;
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  // Extensions, each a chain of counted blocks, come before the first frame. 0xf9 is its graphic control.
  while (file[at] === 0x21) {
    if (file[at + 1] === 0xf9) file[at + 3]! &= ~1;
    for (at += 2; file[at]; ) at += file[at]! + 1;
    at++;
  }
  return file;
}
