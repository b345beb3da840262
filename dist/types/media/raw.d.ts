import type { Sharp } from "sharp";
type RawSamples = Uint8Array | Uint8ClampedArray | Uint16Array;
/** Opens interleaved RGB or RGBA samples with sharp. Their size has been checked already, so sharp's limit is off. */
export declare function openRaw(data: RawSamples, width: number, height: number, channels: 3 | 4): Sharp;
export {};
