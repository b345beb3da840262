import type { Failure } from "../results/results.ts";
/** What to do about each kind of failure. Markdown that also reads well as it is. */
export declare const ADVICE: Record<Failure["kind"], string>;
