import type { Raster } from "../kernels/raster.ts";
/** 8-bit RGB pixels. */
export interface Image extends Raster<3> {
    /** The file that decodes to these pixels, when they came from one. */
    readonly encoded?: Uint8Array;
    /** Reads the alpha that `decode: stored` dropped from that file, one byte a pixel. */
    readonly readAlpha?: () => Promise<Uint8Array>;
    /** Set by a transform whose result is `encoded` itself. Hashers then get that file, not a copy of the pixels. */
    readonly asFile?: boolean;
}
/** `viewer`: what a browser shows. `stored`: the file's own samples, as Pillow's `convert("RGB")` gives them. */
export declare const DECODE_MODES: readonly ["viewer", "stored"];
export type DecodeMode = (typeof DECODE_MODES)[number];
