import type { Rulebook } from "../judge/judge.ts";
export declare const SNAPSHOT_ADVICE: string;
export declare const OTHER_BASELINES: string;
/** With the lines to paste into today's spec. `root` is the top of today's tree. */
export declare function baseAdvice(today: Rulebook, root: string): string;
