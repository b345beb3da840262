import type { Sharp } from "sharp";
/** The primary picture, upright. With `profile` it carries the file's ICC profile. */
export declare function openHeic(bytes: Uint8Array, profile: boolean): Promise<Sharp>;
