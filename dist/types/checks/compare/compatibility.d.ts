import type { Compatibility } from "../../results/comparison.ts";
import type { HasherResult } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Paired } from "./pairing.ts";
/** Floats differ from machine to machine and after a harmless re-export, so by default models need only keep matching. */
export declare function requiredCompatibility({ regression }: Spec, type: string, result?: Pick<HasherResult, "metric">): Compatibility["required"];
export declare function isInexact(type: string, result?: Pick<HasherResult, "metric">): boolean;
/** The paths of the fixtures whose hash `changed` at all, and of those that `drifted` too far to match their old one. */
export declare function changedHashes({ hashers, originals: { before, after }, paths }: Paired): {
    sameLength: boolean;
    changed: string[];
    drifted: string[];
    kept: number;
};
/**
 * The edited copies whose hash changed although their original's did not. Results keep only a few copies' hashes, but
 * a copy has also changed if its similarity to the unchanged original has.
 */
export declare function changedCopies({ hashers, originals, cases, paths }: Paired): {
    path: string;
    case: string;
}[];
/** `passed` does not yet count the lookups, which need the run's budget of false alarms. */
export declare function compareHashes(paired: Paired, required: Compatibility["required"]): Compatibility;
/** Whether today's hasher is another model, and not the earlier one with small differences such as of rounding. */
export declare function isOtherModel(paired: Paired): boolean;
