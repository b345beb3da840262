import type { HasherResult, Results } from "../../results/results.ts";
import type { HasherDraft } from "./model.ts";
export interface SpecDraft {
    fixtures: string | string[];
    hashers: HasherDraft[];
    /** Where editors find the spec's JSON Schema. */
    schema: string;
}
/** Without `results`, returns a spec that has no limits. Running that spec produces the results. */
export declare function specText({ fixtures, hashers, schema }: SpecDraft, results?: Results): string;
/**
 * Chooses a cosine threshold midway between the most similar different images and the 5th percentile of the copies. If
 * those overlap, it is that percentile or the lowest threshold within the target rate, whichever is higher.
 */
export declare function thresholdFor({ cases, distinct }: HasherResult): number;
