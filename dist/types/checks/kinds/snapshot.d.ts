import type { CheckKind } from "../define.ts";
/** Whether the committed snapshot says what this run measured. */
export declare const snapshot: CheckKind;
