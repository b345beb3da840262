import { decode } from "bmp-ts";
import type { Sharp } from "sharp";
import { MAX_PIXELS } from "../kernels/raster.ts";
import { openRaw } from "./raw.ts";

/** Offsets in the file. */
const [HEADER_SIZE, BITS, COMPRESSION] = [14, 28, 30];
const PLAIN_HEADER = 40;

type Masks = Record<"maskRed" | "maskGreen" | "maskBlue" | "maskAlpha", number | undefined>;

export function openBmp(bytes: Uint8Array): Sharp {
  const file = Buffer.from(bytes);
  // A longer header has room for channel masks, which bmp-ts would use even where the file says that it has none.
  if (
    file.readUInt32LE(HEADER_SIZE) > PLAIN_HEADER &&
    file.readUInt16LE(BITS) >= 16 &&
    file.readUInt32LE(COMPRESSION) === 0
  ) {
    file.writeUInt32LE(PLAIN_HEADER, HEADER_SIZE);
  }
  const bitmap = decode(file, { toRGBA: true, maxResolutionInMP: MAX_PIXELS / 1e6 });
  const { width, height, data } = bitmap;
  const { maskRed, maskGreen, maskBlue, maskAlpha } = bitmap as unknown as Masks;
  const masked = bitmap.bitPP === 16 || bitmap.bitPP === 32;
  if (masked)
    for (const [channel, mask] of [maskRed, maskGreen, maskBlue, maskAlpha].entries()) stretch(data, channel, mask);
  const reader = openRaw(data, width, height, 4);
  // Viewers take an alpha of all zeros for an unused channel. That is also what bmp-ts gives where there is none.
  if (data.some((value, at) => at % 4 === 3 && value > 0)) return reader;
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return reader;
}

/** bmp-ts pads a channel of under 8 bits with zeros, which makes white grey. */
function stretch(rgba: Uint8Array, channel: number, mask = 0): void {
  const top = mask / (mask & -mask);
  if (!(top > 0 && top < 255)) return;
  for (let at = channel; at < rgba.length; at += 4) rgba[at] = (((rgba[at]! * (top + 1)) >> 8) * 255) / top;
}
