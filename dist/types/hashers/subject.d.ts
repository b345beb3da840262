import type { Image } from "../image/image.ts";
import type { Raster } from "../kernels/raster.ts";
/** An image as the hashers get it, with the work that they share done once. */
export interface Subject {
    image: Image;
    grey(): Raster<1>;
    /** The absolute path of a fixture's own file, or of a lossless copy. It holds no line break. */
    file(): Promise<string>;
    /** Removes that copy. */
    close(): Promise<void>;
}
/** `own` is the image's file, by its path or its bytes, if hashers are to read that very file. */
export declare function subjectOf(image: Image, own?: string | Uint8Array): Subject;
