import { type Raster } from "../kernels/raster.ts";
import type { Random } from "../seeded-random.ts";
import { type Size } from "./size.ts";
/** For one more use of a kernel that takes a seed. */
export declare const seedFrom: (random: Random) => bigint;
export declare function shuffled<Item>(items: readonly Item[], random: Random): Item[];
/** A distribution for `addNoise`, from its value at each rank from 0 to 1. */
export declare function quantilesOf(valueAt: (rank: number, index: number) => number): Int16Array;
/** `sigma` and `mean` are shares of full scale. */
export declare function normal(sigma: number, mean?: number): Int16Array;
/** Independent samples: by default, every value alike. */
export declare function noiseField<Channels extends 1 | 3>({ width, height }: Size, channels: Channels, random: Random, quantiles?: Int16Array<ArrayBufferLike>): Raster<Channels>;
/** Fractal noise from black to white: seven octaves, each `decay` times weaker than the coarser one. */
export declare function clouds(size: Size, decay: number, random: Random): Raster<1>;
export declare function extremesOf({ data }: Raster): [low: number, high: number];
