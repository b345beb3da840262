import type { OpenedBaseline } from "../baseline/source.ts";
import type { Trial } from "../judge/judge.ts";
import type { Measured, MeasureOptions } from "../measure/measure.ts";
import type { Studio } from "../measure/studio.ts";
import type { Results } from "../results/results.ts";
import type { PlannedImage } from "../spec/images.ts";
import type { ConcludeOptions } from "./conclude.ts";
import type { PictureSource } from "./pictures.ts";
import { type Prepared, type PrepareOptions } from "./prepare.ts";
export interface RunOptions extends PrepareOptions, MeasureOptions, ConcludeOptions {
    /** Numbers those of the base's fixtures that no commit supplied, even in a run that is not private. */
    hideUntracked?: boolean;
    /** `false` leaves the pictures out of report.html. */
    pictures?: boolean;
}
export interface Begun extends Pick<Prepared, "keys"> {
    /** `spec.private` says whether this run is private. It lacks a base that has a `setup` to run. */
    trial: Trial;
    images: PlannedImage[];
    /** Measures some of `images`, and gives the trial with its base. */
    measure(trial: Trial, some: PlannedImage[], studio?: Studio): Promise<{
        trial: Trial;
        measured: Measured;
    }>;
}
export declare function begin(options: RunOptions, scratch: () => Promise<string>): Promise<Begun>;
/** Numbers every fixture that the reports must not name, such as one that the base had and this run has not. */
export declare function withBaseline(today: Trial, { base, notices }: OpenedBaseline, options: RunOptions): Trial;
/** `keys` are needed only where something is sealed. Without a `source`, pictures are looked for by the spec. */
export declare function finish(trial: Trial, measured: Measured, keys: string[], options: RunOptions, source?: PictureSource): Promise<Results>;
