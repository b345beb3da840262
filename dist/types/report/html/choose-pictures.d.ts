import { type ImageRef, type View } from "./view.ts";
export interface PictureBudget {
    limit: number;
    isAvailable(image: ImageRef): boolean;
    /** What it costs to read a file, once for all of its pictures. */
    costOfFile(path: string): number;
    costOfPicture(image: ImageRef): number;
}
/** Picks the featured fixtures: those in the grid that get a picture of every edit, whatever the budget. */
export declare function featuredAmong(grid: string[], cases: number): string[];
/**
 * Returns the images in order of priority, and those that the page would show but that are not available.
 *
 * One example for each finding and the featured fixtures are always chosen. The lists then grow in rounds, in
 * which the hashers take turns, and each later round adds the edits of one more fixture. A list ends at its first
 * example that the budget cannot pay for, so what the page shows of it has no gap.
 */
export declare function choosePictures(view: View, budget: PictureBudget): {
    chosen: ImageRef[];
    unavailable: ImageRef[];
};
