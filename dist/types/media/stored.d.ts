import type { Sharp } from "sharp";
export interface DecodedPixels {
    data: Uint8Array;
    info: {
        width: number;
        height: number;
    };
    readAlpha?: () => Promise<Uint8Array>;
}
export declare function readRgb(reader: Sharp): Promise<DecodedPixels>;
export declare function storedPixels(reader: Sharp, encoded: Uint8Array): Promise<DecodedPixels>;
/** Clears the first frame's transparency flag: Pillow shows the palette colour there, whereas sharp shows black. */
export declare function opaqueGif(bytes: Uint8Array): Uint8Array;
