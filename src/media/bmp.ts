import { decode } from "bmp-ts";
import type { Sharp } from "sharp";
import { MAX_PIXELS } from "../kernels/raster.ts";
import { openRaw } from "./raw.ts";

/** Byte offsets of header fields. */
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
    for (const [channel, mask] of [maskRed, maskGreen, maskBlue, maskAlpha].entries())
      scaleTo8Bits(data, channel, mask);
  const reader = openRaw(data, width, height, 4);
  // Viewers treat an alpha of all zeros as an unused channel. bmp-ts also returns zeros for a file without alpha.
  if (data.some((value, at) => at % 4 === 3 && value > 0)) return reader;
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return reader;
}

/** Scales a channel of under 8 bits to the full range. bmp-ts pads it with zeros, which would make white grey. */
function scaleTo8Bits(rgba: Uint8Array, channel: number, mask = 0): void {
  const top = mask / (mask & -mask);
  if (!(top > 0 && top < 255)) return;
  for (let at = channel; at < rgba.length; at += 4) rgba[at] = (((rgba[at]! * (top + 1)) >> 8) * 255) / top;
}
