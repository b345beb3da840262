import { type Metric } from "./define.ts";
export interface CombinationRule {
    mode: "any" | "all";
    /** For each member. */
    thresholds: number[];
    /** The index of the member that the spec lists first, whose threshold is also that of the combination. By default 0. */
    lead?: number;
}
export interface Combination {
    rule: CombinationRule;
    parts: object[];
}
export declare const isCombination: (hash: object) => hash is Combination;
/** The combination's similarity, from those of its members. */
export declare function combineScores(rule: CombinationRule, similarities: number[]): number;
/** `metrics` gives all metrics, this one included, since a member may be a combination too. */
export declare function combinationOver(metrics: () => Metric<object>[]): Metric<Combination>;
