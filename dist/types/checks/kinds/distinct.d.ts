import type { CheckKind } from "../define.ts";
/** Different images must not match: the limits on false matches, and the pairs that must differ. */
export declare const distinct: CheckKind;
