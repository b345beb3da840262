import type { Trial } from "../judge/judge.ts";
import type { Measured, MeasureOptions } from "../measure/measure.ts";
import type { Studio } from "../measure/studio.ts";
import type { Results } from "../results/results.ts";
import type { PlannedImage } from "../spec/images.ts";
import type { ConcludeOptions } from "./conclude.ts";
import type { KeyOptions } from "./key-options.ts";
import type { PictureSource } from "./pictures.ts";
import { type PrepareOptions } from "./prepare.ts";
export interface RunOptions extends PrepareOptions, MeasureOptions, ConcludeOptions, KeyOptions {
    /** Keeps file names and the hashes of single images out of all output. By default the spec's `private`. */
    private?: boolean;
    /** `false` leaves the pictures out of report.html. */
    pictures?: boolean;
}
export interface Begun {
    /** `spec.private` says whether this run is private. */
    trial: Trial;
    images: PlannedImage[];
    /** Measures some of `images`. */
    measure(some: PlannedImage[], studio?: Studio): Promise<Measured>;
}
export declare function begin(options: RunOptions, scratch: () => Promise<string>): Promise<Begun>;
/** `keys` are needed only by a private run. Without a `source`, pictures are looked for by the spec. */
export declare function finish(trial: Trial, measured: Measured, keys: string[], options: RunOptions, source?: PictureSource): Promise<Results>;
