import type { CheckKind } from "../define.ts";
/** The hashes that users have stored must go on working: for the same image, and for its edited copies. */
export declare const compatibility: CheckKind;
