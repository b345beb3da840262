import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { once } from "es-toolkit";
import { sumImages } from "../kernels/neighbours.ts";
import { addNoise, applyCurve, NOISE_QUANTILES } from "../kernels/pixels.ts";
import { allocateRaster, type Raster } from "../kernels/raster.ts";
import type { Random } from "../support/seeded-random.ts";
import { resized, type Size, scaled } from "./size.ts";

/** Draws a new seed for a kernel that takes one. */
export const seedFrom = (random: Random) => BigInt(Math.floor(random() * 2 ** 32));

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** Builds a table for `addNoise` from a quantile function, whose `rank` runs from 0 to 1. */
function quantilesOf(valueAt: (rank: number, index: number) => number): Int16Array {
  const quantiles = new Int16Array(NOISE_QUANTILES);
  for (let index = 0; index < NOISE_QUANTILES; index++)
    quantiles[index] = Math.round(valueAt((index + 0.5) / NOISE_QUANTILES, index));
  return quantiles;
}

/** Uniform noise from −`amount` to `amount`, as a share of full scale. */
export const uniform = (amount: number) => quantilesOf((rank) => (2 * rank - 1) * amount * 255);

const standardNormal = once(() =>
  new Float64Array(NOISE_QUANTILES).map((_, rank) => normalQuantile((rank + 0.5) / NOISE_QUANTILES, 0, 1)),
);

/** Gaussian noise. `sigma` and `mean` are shares of full scale. */
export function normal(sigma: number, mean = 0): Int16Array {
  const values = standardNormal();
  return quantilesOf((_, index) => values[index]! * sigma * 255 + mean * 255);
}

/** An image of independent random samples, by default uniform from 0 to 255. */
export function noiseField<Channels extends 1 | 3>(
  { width, height }: Size,
  channels: Channels,
  random: Random,
  quantiles = quantilesOf((rank) => rank * 256 - 0.5),
): Raster<Channels> {
  const zeros = allocateRaster(width, height, channels);
  zeros.data.fill(0);
  return addNoise(zeros, quantiles, seedFrom(random));
}

/** Fractal noise from black to white: seven octaves, each `decay` times weaker than the coarser one. */
export function fractalNoise(size: Size, decay: number, random: Random): Raster<1> {
  let sum: Raster<1> | undefined;
  for (let octave = 0; octave < 7; octave++) {
    const layer = noiseField(scaled(size, 2 ** (octave - 6)), 1, random);
    const weight = 0.35 / decay ** octave;
    sum = sumImages(
      [[layer, weight], ...(sum ? [[resized(sum, layer), 1] as const] : [])],
      (sum ? 0 : 128) - 127.5 * weight,
    );
  }
  const [low, high] = extremesOf(sum!);
  return applyCurve(sum!, (value) => (255 * (value - low)) / Math.max(1, high - low));
}

export function extremesOf({ data }: Raster): [low: number, high: number] {
  let [low, high] = [255, 0];
  for (let at = 0; at < data.length && high - low < 255; at++) {
    low = Math.min(low, data[at]!);
    high = Math.max(high, data[at]!);
  }
  return [low, high];
}
