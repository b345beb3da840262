import type { CheckKind } from "../define.ts";
/** Different images must not match: the limit on the false-match rate, and the pairs that must differ. */
export declare const distinct: CheckKind;
