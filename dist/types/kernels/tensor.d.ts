import type { Raster } from "./raster.ts";
/** A tensor's values. A float16 is stored as its 16 bits in a Uint16Array. */
export type Samples = Float32Array | Uint16Array | Uint8Array;
/** One channel of a tensor: the index of the image channel that it reads, and the output for each 8-bit value. */
interface Channel {
    source: number;
    table: Samples;
}
/** Writes an image, which may be in any memory, to the start of `tensor`, in planes or interleaved. */
export declare function fillTensor(tensor: Samples, image: Raster, channels: Channel[], planar: boolean): void;
export {};
