import type { CheckKind } from "../define.ts";
export declare const LOOSENED_PREFIX = "The gate was loosened: ";
/** Today's spec must not let through what the baseline's would have stopped. */
export declare const loosened: CheckKind;
