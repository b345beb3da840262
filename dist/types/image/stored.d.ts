import type { Sharp } from "sharp";
export interface Samples {
    data: Uint8Array;
    info: {
        width: number;
        height: number;
    };
    readAlpha?: () => Promise<Uint8Array>;
}
export declare function rgbOf(reader: Sharp): Promise<Samples>;
export declare function storedPixels(reader: Sharp, encoded: Uint8Array): Promise<Samples>;
/** Pillow shows the palette's colour where a GIF is transparent, and sharp black. This clears the first frame's flag. */
export declare function opaqueGif(bytes: Uint8Array): Uint8Array;
