import { canvasFrom } from "./canvas.ts";
import { copyIn, kernels } from "./memory.ts";
import { allocateRaster, mapRaster, type Raster } from "./raster.ts";

/** Rec. 601 luma, as Pillow's `convert("L")` gives it. */
export function luma({ width, height, data }: Raster<3>): Raster<1> {
  const target = allocateRaster(width, height, 1);
  kernels().luma(data.byteOffset, target.data.byteOffset, width * height);
  return target;
}

export function greyToRgb({ width, height, data }: Raster<1>): Raster<3> {
  const target = allocateRaster(width, height, 3);
  kernels().greyToRgb(data.byteOffset, target.data.byteOffset, width * height);
  return target;
}

/** Maps every sample through `curve`, clipped, and rounded half to even. */
export function applyCurve<Channels extends 1 | 3>(
  source: Raster<Channels>,
  curve: (value: number) => number,
): Raster<Channels> {
  const values = Array.from({ length: 256 }, (_, value) => curve(value));
  return mapRaster(source, (...buffers) => kernels().lookUp(...buffers, copyIn(Uint8ClampedArray, values)));
}

export const NOISE_QUANTILES = 4096;

/** Adds a random entry of `quantiles`, a list of NOISE_QUANTILES equally likely values, to every sample. */
export function addNoise<Channels extends 1 | 3>(
  source: Raster<Channels>,
  quantiles: Int16Array,
  seed: bigint,
): Raster<Channels> {
  return mapRaster(source, (...buffers) => kernels().addNoise(...buffers, copyIn(Int16Array, quantiles), seed));
}

export const REDRAW_QUANTILES = 1024;

/** Replaces every sample at random. `quantiles` lists REDRAW_QUANTILES equally likely results for each 8-bit value. */
export function redraw(source: Raster<3>, quantiles: Uint8ClampedArray, seed: bigint): Raster<3> {
  return mapRaster(source, (...buffers) => kernels().redraw(...buffers, copyIn(Uint8ClampedArray, quantiles), seed));
}

/** Turns each pixel, or each sample, black or white with the given chance. */
export function speckle(source: Raster<3>, chance: number, cell: "pixel" | "sample", seed: bigint): Raster<3> {
  if (chance === 0) return source;
  const canvas = canvasFrom(source);
  const bytes = cell === "pixel" ? 3 : 1;
  kernels().speckle(canvas.data.byteOffset, canvas.data.length / bytes, bytes, 1 / Math.log1p(-chance), seed);
  return canvas;
}
