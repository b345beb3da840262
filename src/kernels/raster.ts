import { HashproofError } from "../support/errors.ts";
import { allocate, scoped } from "./memory.ts";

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

export const MAX_PIXELS = 150_000_000;

/** `minRows` reserves room for kernels that write whole strips. */
export function allocateRaster<Channels extends 1 | 3>(
  width: number,
  height: number,
  channels: Channels,
  minRows = 0,
): Raster<Channels> {
  if (width * height > MAX_PIXELS) {
    throw new HashproofError(`An image of ${width}×${height} is past the limit of ${MAX_PIXELS / 1e6} megapixels.`);
  }
  const room = allocate(Uint8Array, width * Math.max(height, minRows) * channels);
  return { width, height, channels, data: room.subarray(0, width * height * channels) };
}

/** Returns a raster of the source's shape, filled by `run`. What `run` allocates is freed afterwards. */
export function mapRaster<Channels extends 1 | 3>(
  source: Raster<Channels>,
  run: (sourceAddress: number, targetAddress: number, bytes: number) => void,
): Raster<Channels> {
  const target = allocateRaster(source.width, source.height, source.channels);
  scoped(() => run(source.data.byteOffset, target.data.byteOffset, source.data.length));
  return target;
}
