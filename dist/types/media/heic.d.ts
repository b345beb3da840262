import type { Sharp } from "sharp";
/** Opens the primary image, upright. If `profile` is set, the result carries the file's ICC profile. */
export declare function openHeic(bytes: Uint8Array, profile: boolean): Promise<Sharp>;
