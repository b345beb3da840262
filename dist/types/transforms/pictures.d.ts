import { type Raster } from "../kernels/raster.ts";
import type { Image } from "../media/image.ts";
import type { Random } from "../support/seeded-random.ts";
import type { TransformContext } from "./define.ts";
import { type Size } from "./size.ts";
/** Reads a file that the spec names, as a viewer shows it, scaled to lie `inside` the size or to `cover` it. */
export declare function readPicture(file: string, { width, height }: Size, fit: "inside" | "cover", { resolve }: TransformContext): Promise<{
    image: Image;
    alpha: Raster<1>;
}>;
/** Returns a new white canvas of that size, covered by a file that the spec names. */
export declare function readCoverPicture(file: string, size: Size, context: TransformContext): Promise<Image>;
/** A canvas of overlapping discs of all sizes: the "dead leaves" model, whose edges and spectrum resemble a photo's. */
export declare function randomPicture(size: Size, random: Random): Image;
