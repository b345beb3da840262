import type { Image } from "../image/image.ts";
import { type Raster } from "../kernels/raster.ts";
import type { Random } from "../seeded-random.ts";
import type { TransformContext } from "./define.ts";
import { type Size } from "./size.ts";
/** A file of the spec as a viewer shows it, scaled to lie `inside` the size or to `cover` it. */
export declare function readPicture(file: string, { width, height }: Size, fit: "inside" | "cover", { resolve }: TransformContext): Promise<{
    image: Image;
    alpha: Raster<1>;
}>;
/** A canvas covered by a file of the spec, on white. */
export declare function coveredBy(file: string, size: Size, context: TransformContext): Promise<Image>;
/** A canvas of overlapping discs of all sizes: the "dead leaves" model, whose edges and spectrum resemble a photo's. */
export declare function madeUpPicture(size: Size, random: Random): Image;
