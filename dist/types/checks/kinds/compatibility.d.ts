import type { CheckKind } from "../define.ts";
/** The hashes that users have stored must go on working. */
export declare const compatibility: CheckKind;
