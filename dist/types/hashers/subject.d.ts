import type { Raster } from "../kernels/raster.ts";
import type { Image } from "../media/image.ts";
/** An image as hashers get it. Its grey version and its file are made once, and shared between them. */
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
