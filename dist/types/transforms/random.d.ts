import { type Raster } from "../kernels/raster.ts";
import type { Random } from "../support/seeded-random.ts";
import { type Size } from "./size.ts";
/** Draws a new seed for a kernel that takes one. */
export declare const seedFrom: (random: Random) => bigint;
export declare function shuffled<Item>(items: readonly Item[], random: Random): Item[];
/** Uniform noise from −`amount` to `amount`, as a share of full scale. */
export declare const uniform: (amount: number) => Int16Array<ArrayBufferLike>;
/** Gaussian noise. `sigma` and `mean` are shares of full scale. */
export declare function normal(sigma: number, mean?: number): Int16Array;
/** An image of independent random samples, by default uniform from 0 to 255. */
export declare function noiseField<Channels extends 1 | 3>({ width, height }: Size, channels: Channels, random: Random, quantiles?: Int16Array<ArrayBufferLike>): Raster<Channels>;
/** Fractal noise from black to white: seven octaves, each `decay` times weaker than the coarser one. */
export declare function fractalNoise(size: Size, decay: number, random: Random): Raster<1>;
export declare function extremesOf({ data }: Raster): [low: number, high: number];
