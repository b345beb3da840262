import type { CheckKind } from "../define.ts";
/** Edited copies must match their originals no worse than in the baseline: over all cases, and in each. */
export declare const regression: CheckKind;
