import type { Sharp } from "sharp";
export declare function openBmp(bytes: Uint8Array): Sharp;
