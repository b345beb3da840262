import { type AgainstOptions, type CurrentSide } from "./against.ts";
import { type Baseline, type UnbuiltBaseline } from "./baseline.ts";
import type { SnapshotFile } from "./snapshot/file.ts";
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
/** The baseline that the options name, or else the spec's snapshot. `scratch` makes a folder that lasts as long as the run. */
export declare function findBaseline(today: CurrentSide, options: BaselineOptions, scratch: () => Promise<string>): Promise<Baseline | UnbuiltBaseline>;
/** Falls back to the spec's snapshot if no baseline is given, or if the given history has no passing run yet. */
export declare function orOwnSnapshot(baseline: Baseline, snapshot?: SnapshotFile): Baseline;
