import type { CheckInput, Figures, FoundFailure, ListedCheck } from "../define.ts";
export declare const ANCHOR_CHECK = "anchor";
export declare function anchorChecks(figures: Figures): ListedCheck[];
export declare function anchorFailures({ figures, baselineSource }: CheckInput): FoundFailure[];
