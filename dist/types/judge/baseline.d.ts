import type { BaselineResult, Rule } from "../results/comparison.ts";
import type { FixtureResult, HasherResult, Results } from "../results/results.ts";
/** What a run is compared with, wherever it came from. */
export interface Baseline {
    source: string;
    /** What its hashers were run on. */
    fixtures: FixtureResult[];
    hashers: Record<string, HasherResult>;
    /** What its own spec enforced, and on which fixtures. */
    gate: Rule[];
    gatedFixtures: Pick<FixtureResult, "path" | "sha256">[];
}
/** What is new, gone or not comparable. */
export declare function differences(baseline: Baseline, today: Pick<Results, "fixtures" | "hashers" | "gate">): BaselineResult;
