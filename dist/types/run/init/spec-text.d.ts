import type { HasherResult, Results } from "../../results/results.ts";
import type { Draft } from "./model.ts";
export interface Plan {
    fixtures: string | string[];
    hashers: Draft[];
    /** Where editors find the spec's JSON Schema. */
    schema: string;
}
/** Without `results` it gates nothing: that is the spec which measures them. */
export declare function specText({ fixtures, hashers, schema }: Plan, results?: Results): string;
/** For cosines: midway between the closest different images and the weak copies, or where those overlap, the advised one. */
export declare function thresholdFor({ cases, distinct }: HasherResult): number;
