import type { CheckInput, Figures, Finding, ListedCheck } from "../define.ts";
export declare function anchorChecks(figures: Figures): ListedCheck[];
export declare function anchorFailures({ figures, baselineSource }: CheckInput): Finding[];
