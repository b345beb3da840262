import type { Box } from "../kernels/raster.ts";
import type { Image } from "../media/image.ts";
/** The part of an image inside all its borders. It is never empty. `tolerance` is from 0 to 255. */
export declare function insideBorders(image: Image, tolerance: number): Box;
