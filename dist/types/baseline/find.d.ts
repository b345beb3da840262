import type { Trial } from "../judge/judge.ts";
import type { PlannedImage } from "../spec/images.ts";
import { type AgainstOptions } from "./against.ts";
import { type OpenSnapshot } from "./snapshot/file.ts";
import { type BaselineSource } from "./source.ts";
export interface BaselineOptions extends AgainstOptions {
    /** A stored `results.json`, or a history folder, whose last passing run is used. */
    baseline?: string;
    /** A git commit, or a folder that holds a base. Its snapshot is used, or else its hashers are run. */
    against?: string;
}
/** Refuses options that name no usable baseline, before any work is done. */
export declare function checkBaselineOptions({ baseline, against, out }: BaselineOptions & {
    out?: string;
}): void;
/** The one that the options name, or else the spec's snapshot. `scratch` makes a folder that lasts as long as the run. */
export declare function findBaseline(today: Trial, images: PlannedImage[], options: BaselineOptions & {
    openSnapshot: OpenSnapshot;
}, scratch: () => Promise<string>): Promise<BaselineSource>;
