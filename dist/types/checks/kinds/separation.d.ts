import type { CheckKind } from "../define.ts";
/** Different images must not have moved closer to each other since the baseline. */
export declare const separation: CheckKind;
