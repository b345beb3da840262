import type { Comparison, Compatibility } from "../../results/comparison.ts";
import type { Failure } from "../../results/results.ts";
import type { Rulebook } from "../judge.ts";
import { type Sides } from "./pairing.ts";
/** A hasher and what it is measured against. */
export interface Contest extends Sides {
    hasher: string;
    /** Set when `before` is another hasher of the same spec. */
    against?: string;
    compatible: Compatibility["required"];
}
/** Judges all of a run's contests together, because they share one budget of false alarms. */
export declare function compareAll(contests: Contest[], { regression: { tolerance }, distinct }: Rulebook): {
    comparisons: Comparison[];
    failures: Failure[];
};
