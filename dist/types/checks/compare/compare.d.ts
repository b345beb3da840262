import type { Counts } from "../../measure/counts.ts";
import type { SharedImages } from "../../measure/shared-images.ts";
import type { Comparison } from "../../results/comparison.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { type ComparedDataset } from "./datasets.ts";
import type { StoredRun } from "./earlier-run.ts";
import { type Paired } from "./pairing.ts";
/** Each comparison, with the hashes and scores of both sides. */
export interface Compared {
    compared: {
        comparison: Comparison;
        paired: Paired;
    }[];
    comparedDatasets: ComparedDataset[];
}
/**
 * Compares each hasher with the earlier run's hasher of the same name, and with the one that `regression.against` names.
 * All comparisons are decided together, because they share one budget of false alarms.
 */
export declare function compareAll(spec: Spec, { fixtures, hashers }: Pick<Results, "fixtures" | "hashers">, counts: Counts, earlier?: StoredRun, sharedImages?: SharedImages[]): Compared;
