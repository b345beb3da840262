import type { Baseline, UnbuiltBaseline } from "../../baseline/baseline.ts";
import { type BaselineOptions } from "../../baseline/find.ts";
import { type Item } from "../../dataset/dataset.ts";
import type { KeyOptions } from "../../privacy/key-options.ts";
import type { Acceptable } from "../../results/acceptable.ts";
import type { RunPlan } from "../../shards/plan.ts";
import { type ParsedSpec } from "../../spec/spec.ts";
export interface PlanOptions extends BaselineOptions, KeyOptions {
    /** The spec's file; `hashproof.yml` by default. */
    spec?: string;
    /** A folder for the reports. Without it nothing is written. */
    out?: string;
    /** `false` skips the spec's `setup` in today's tree. A base's still runs. */
    setup?: boolean;
    /** Writes the spec's `snapshot`. */
    update?: boolean;
    /** Keeps file names and the hashes of single images out of all output. By default the spec's `private`. */
    private?: boolean;
    /** Gives aliases to those of the base's fixtures that no commit supplied, even in a run that is not private. */
    hideUntracked?: boolean;
}
export interface PlannedRun {
    plan: RunPlan;
    /** In a private run they have aliases for names. */
    items: Item[];
    /** The ids of the images that are looked up in the spec's `databases`, including those of other shards. */
    lookedUp: number[];
    /** The images on which hashers are timed. Without any, nothing is timed. */
    timed: Item[];
    baseline: Baseline | UnbuiltBaseline;
    /** The SHA-256 of every item. The first call reads all the files. */
    digests(): Promise<string[]>;
    /** The error as this run may show it. */
    filterError(error: unknown): unknown;
}
export declare function planRun(options: PlanOptions, scratch: () => Promise<string>): Promise<PlannedRun>;
/** Reads the spec, and runs its `setup` unless that is switched off. */
export declare function readAndSetUp(options: PlanOptions): Promise<ParsedSpec>;
/** Finds the keys if the run encrypts or decrypts anything, and unseals the baseline. */
export declare function findKeysAndUnseal<Found extends Baseline | UnbuiltBaseline>({ plan, baseline, digests }: Pick<PlannedRun, "plan" | "digests"> & {
    baseline: Found;
}, accept: readonly Acceptable[], options: KeyOptions): Promise<{
    keys: string[];
    baseline: Found | Baseline;
}>;
