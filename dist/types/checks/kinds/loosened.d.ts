import type { CheckKind } from "../define.ts";
/** Today's spec must not let through what the baseline's would have stopped. */
export declare const loosened: CheckKind;
