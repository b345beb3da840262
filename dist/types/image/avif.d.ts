import type { Sharp } from "sharp";
/**
 * libheif stretches video levels (16 to 235) to the full range as part of its colour conversion, and so leaves them as
 * they are in a picture that has no colour.
 */
export declare function withFullRange(reader: Sharp, bytes: Uint8Array): Sharp;
