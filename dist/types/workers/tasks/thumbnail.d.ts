import type { Image } from "../../media/image.ts";
export interface Thumbnail {
    /** Made from bare pixels, so it has no metadata. */
    jpeg: Uint8Array;
    /** The size of the full image. */
    width: number;
    height: number;
    /** Set if it may not show exactly the pixels that were hashed. */
    preview?: boolean;
}
export declare function thumbnailOf(image: Image): Promise<Thumbnail>;
