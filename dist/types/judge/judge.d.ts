import type { Measurement } from "../measure/assemble.ts";
import type { Coverage } from "../measure/coverage.ts";
import type { Acceptable } from "../results/kinds.ts";
import { type Results } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Relations } from "../spec/images.ts";
import type { Spec } from "../spec/spec.ts";
import { type Baseline } from "./baseline.ts";
/** A spec as plain data: all that judging needs of it. */
export type Rulebook = Omit<Spec, "findFixtures">;
/** A base whose hashers were measured in this run, after the spec's own. */
export interface LiveBase {
    source: string;
    spec: Rulebook;
    /** Those that today's spec still has, under their names in it. */
    hashers: PlannedHasher[];
    fixtures: Baseline["gatedFixtures"];
    coverage: Coverage;
}
export interface Trial {
    spec: Rulebook;
    relations?: Relations;
    coverage?: Coverage;
    base?: {
        live: LiveBase;
    } | {
        stored: Results;
        source: string;
    };
    /** From before the measuring. */
    notices: string[];
}
export declare function judge(trial: Trial, measurement: Measurement, accept?: readonly Acceptable[]): Results;
