import type { Rulebook } from "../judge/judge.ts";
import { type Studio, type StudioOptions } from "../measure/studio.ts";
import { type Pictures, type View } from "../report/html/view.ts";
import type { Results } from "../results/results.ts";
import type { PlannedImage } from "../spec/images.ts";
/** Where a report's pictures come from. Whoever opens it closes its studio. */
export interface PictureSource {
    spec: Rulebook;
    images: PlannedImage[];
    studio: Studio;
    /** Each image's SHA-256 by path, if this process has just measured it. Without it the files are checked. */
    digests?: Map<string, string>;
    /** Whether to make as many as the file holds, and not only as many as a run can afford. */
    unhurried?: boolean;
}
export declare function openSource(spec: Rulebook, images: PlannedImage[], options: StudioOptions): PictureSource;
export declare const noPictures: (reason: string) => Pictures;
/** What cannot be pictured becomes a note: the verdict does not depend on it. */
export declare function picturesFor(view: View, results: Results, source: PictureSource): Promise<Pictures>;
