import type { Sharp } from "sharp";
/**
 * Expands a monochrome AVIF from video levels (16 to 235) to the full range. libheif does that as part of its colour
 * conversion, which it skips for a picture that has no colour.
 */
export declare function withFullRange(reader: Sharp, bytes: Uint8Array): Sharp;
