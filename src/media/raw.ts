import type { Sharp } from "sharp";
import { loadSharp } from "../native/load.ts";

type RawSamples = Uint8Array | Uint8ClampedArray | Uint16Array;

/** Opens interleaved RGB or RGBA samples with sharp. Their size has been checked already, so sharp's limit is off. */
export function openRaw(data: RawSamples, width: number, height: number, channels: 3 | 4): Sharp {
  return loadSharp()(data, { raw: { width, height, channels }, limitInputPixels: false });
}
