import type { Raster } from "./raster.ts";
/** A float16 is held as its 16 bits. */
export type Samples = Float32Array | Uint16Array | Uint8Array;
/** One channel of a tensor: the image's channel that feeds it, and what each 8-bit value becomes. */
export interface Channel {
    source: number;
    table: Samples;
}
/** Writes an image, which may be in any memory, to the start of `tensor`, in planes or interleaved. */
export declare function fillTensor(tensor: Samples, image: Raster, channels: Channel[], planar: boolean): void;
