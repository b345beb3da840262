import { sum } from "es-toolkit";
import { convolveColumns, convolveRows } from "./convolve.ts";
import type { Raster } from "./raster.ts";
import { cachedTaps, PILLOW_BITS, type Span, type Taps } from "./taps.ts";

/** The kernel is cut off at three sigmas, and the image is mirrored at its edges, as in OpenCV. */
export function gaussianBlur<Channels extends 1 | 3>(source: Raster<Channels>, sigma: number): Raster<Channels> {
  if (sigma === 0) return source;
  return convolveColumns(convolveRows(source, gaussianTaps(source.width, sigma)), gaussianTaps(source.height, sigma));
}

function gaussianTaps(size: number, sigma: number): Taps {
  // Uses the most fraction bits with which every weight, mirrored ones included, fits in 16 bits: half the work.
  const shift = Math.min(PILLOW_BITS, 14 + Math.floor(Math.log2(Math.max(1, sigma))));
  return cachedTaps(`gaussian ${size} ${sigma}`, shift, () => {
    const gaussian = integerGaussian(sigma, 2 ** shift);
    return Array.from({ length: size }, (_, centre) => mirroredSpan(gaussian, centre, size));
  });
}

/** Integer weights that add up to exactly `total`, so that a flat image stays as it is. */
function integerGaussian(sigma: number, total: number): number[] {
  const radius = Math.ceil(3 * sigma);
  const gaussian = Array.from({ length: 2 * radius + 1 }, (_, tap) => Math.exp(-0.5 * ((tap - radius) / sigma) ** 2));
  const area = sum(gaussian);
  const weights = gaussian.map((weight) => Math.round((weight / area) * total));
  weights[radius]! += total - sum(weights);
  return weights;
}

function mirroredSpan(gaussian: number[], centre: number, size: number): Span {
  const radius = gaussian.length >> 1;
  if (centre >= radius && centre + radius < size) return { start: centre - radius, weights: gaussian };
  const start = Math.max(0, centre - radius);
  const weights = new Array<number>(Math.min(size, centre + radius + 1) - start).fill(0);
  const period = Math.max(1, 2 * (size - 1));
  gaussian.forEach((weight, tap) => {
    const folded = Math.abs(centre + tap - radius) % period;
    weights[Math.min(folded, period - folded) - start]! += weight;
  });
  return { start, weights };
}
