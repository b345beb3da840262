import { type ImageRef, type View } from "./view.ts";
/** Picks the featured fixtures: those in the grid that get a picture of every edit, whatever the budget. */
export declare function featuredAmong(grid: string[], cases: number): string[];
/** The cost of making an image's picture, or undefined if the image is not available. */
type CostOf = (image: ImageRef) => number | undefined;
/**
 * Returns the images in order of priority. The featured fixtures and one example for each kind of failure are always
 * chosen. Any other group of images is chosen whole or not at all, while the budget lasts.
 */
export declare function choosePictures(view: View, costOf: CostOf, budget: number): ImageRef[];
export {};
