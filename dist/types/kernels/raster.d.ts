/** Rows of 8-bit samples with no padding, in the kernels' memory: grey, or interleaved RGB. Never changed once made. */
export interface Raster<Channels extends 1 | 3 = 1 | 3> {
    readonly width: number;
    readonly height: number;
    readonly channels: Channels;
    readonly data: Uint8Array;
}
export declare const MAX_PIXELS = 150000000;
/** `minRows` reserves room for kernels that write whole strips. */
export declare function allocateRaster<Channels extends 1 | 3>(width: number, height: number, channels: Channels, minRows?: number): Raster<Channels>;
