import type { Compatibility } from "../../results/comparison.ts";
import { type HasherResult } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Paired } from "./pairing.ts";
/** Floats differ from machine to machine and after a harmless re-export, so by default models need only keep matching. */
export declare function requiredCompatibility({ regression }: Spec, type: string, result?: Pick<HasherResult, "metric">): Compatibility["required"];
export declare function isInexact(type: string, result?: Pick<HasherResult, "metric">): boolean;
/** `passed` does not yet count the lookups, which need the run's budget of false alarms. */
export declare function compareHashes(paired: Paired, required: Compatibility["required"], isPrivate?: boolean): Compatibility;
/** Whether today's hasher is another model, and not the earlier one with small differences such as of rounding. */
export declare function isOtherModel(paired: Paired): boolean;
