import type { Environment } from "../environment.ts";
import type { Measurement } from "../measure/assemble.ts";
import type { Coverage } from "../measure/coverage.ts";
import type { Acceptable } from "../results/kinds.ts";
import { type Results } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Relations } from "../spec/images.ts";
import type { Spec } from "../spec/spec.ts";
import { type Baseline, type StoredRun } from "./baseline.ts";
/** A spec as plain data: all that judging needs of it. */
export type Rulebook = Omit<Spec, "findFixtures">;
export interface BaseHasher extends PlannedHasher {
    /** For today's hasher of the same name, in this comparison. */
    todayEnv?: Environment;
    /** Why the base is refused if it gives just the same hashes as today's hasher. */
    ifSameHashes?: string;
}
/** A base whose hashers are measured in this run, after the spec's own. */
export interface LiveBase {
    source: string;
    spec: Rulebook;
    /** Those that today's spec still has, under their names in it. */
    hashers: BaseHasher[];
    /** `untracked` marks those that did not come from a commit. */
    fixtures: (Baseline["gatedFixtures"][number] & {
        untracked?: boolean;
    })[];
    coverage: Coverage;
    /** What the verdict must say about the comparison. */
    caveats: string[];
    /** What to do if one of its hashers does not run. */
    advice: string;
}
export interface SnapshotFile {
    /** As the spec gives it. */
    name: string;
    text: string;
    /** With which kind of key, if it is. */
    sealed?: "secret" | "images";
}
/** A `sealed` one is opened before it is judged. */
export type StoredBase = ({
    stored: StoredRun;
} | {
    sealed: {
        results: Results;
    } | {
        snapshot: SnapshotFile;
    };
}) & {
    source: string;
    /** Whatever keeps today's own snapshot from being compared also makes it out of date, which is reported instead. */
    isTodaysSnapshot?: boolean;
};
export interface Trial {
    spec: Rulebook;
    relations?: Relations;
    coverage?: Coverage;
    base?: {
        live: LiveBase;
    } | StoredBase;
    /** Today's, if the spec names one and it exists. */
    snapshot?: SnapshotFile;
    /** Set if a snapshot that this run writes is sealed. Where the spec requires that, an open one is out of date. */
    sealsSnapshot?: "required" | "chosen";
    /** From before the measuring. */
    notices: string[];
}
export declare function judge(trial: Trial, measurement: Measurement, accept?: readonly Acceptable[]): Results;
