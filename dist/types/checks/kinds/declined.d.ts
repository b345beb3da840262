import type { Checks } from "../define.ts";
export declare const DECLINED_CHECK = "declined";
export declare const declinedChecks: Checks;
