import type { Image } from "../image/image.ts";
export interface Thumbnail {
    /** Made from bare pixels, so it has no metadata. */
    jpeg: Uint8Array;
    /** Of the image itself. */
    width: number;
    height: number;
    /** It may not show the very pixels that were hashed. */
    preview?: boolean;
}
export declare function thumbnailOf(image: Image): Promise<Thumbnail>;
