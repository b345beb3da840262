import type { PlannedImage } from "../spec/images.ts";
/** Marks the fixtures whose edited copies are looked up among all images: all of them, or an even sample. */
export declare function withSample(images: PlannedImage[], cases: number): PlannedImage[];
