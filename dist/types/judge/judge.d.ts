import type { Measurement } from "../measure/measure.ts";
import { type CaseResult, type Results } from "../results/results.ts";
import type { Spec } from "../spec/spec.ts";
/** `passedOver` are the files among the fixtures that were not taken for images. */
export declare function judge(spec: Spec, { fixtures, hashers }: Measurement, passedOver: string[]): Results;
/** Each case once, less the edits that the spec wants to change the hash. */
export declare function meantToMatch(cases: CaseResult[]): CaseResult[];
