/** An immutable 8-bit image in the kernels' memory: grey or interleaved RGB, with no padding between rows. */
export interface Raster<Channels extends 1 | 3 = 1 | 3> {
    readonly width: number;
    readonly height: number;
    readonly channels: Channels;
    readonly data: Uint8Array;
}
/** A rectangle in whole pixels. */
export interface Box {
    left: number;
    top: number;
    width: number;
    height: number;
}
export declare const MAX_PIXELS = 150000000;
/** `minRows` reserves room for kernels that write whole strips. */
export declare function allocateRaster<Channels extends 1 | 3>(width: number, height: number, channels: Channels, minRows?: number): Raster<Channels>;
/** Returns a raster of the source's shape, filled by `run`. What `run` allocates is freed afterwards. */
export declare function mapRaster<Channels extends 1 | 3>(source: Raster<Channels>, run: (sourceAddress: number, targetAddress: number, bytes: number) => void): Raster<Channels>;
