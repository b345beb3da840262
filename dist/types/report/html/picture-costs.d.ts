import type { Results } from "../../results/results.ts";
import type { PictureBudget } from "./choose-pictures.ts";
/** `files` are all of the run's images, by path. The `featured` fixtures' thumbnails are made during the measuring, so they need no edit. */
export declare function pictureCosts({ fixtures, hashers }: Results, cases: number, files: ReadonlyMap<string, {
    bytes: number;
}>, featured: ReadonlySet<string>): Omit<PictureBudget, "isAvailable">;
