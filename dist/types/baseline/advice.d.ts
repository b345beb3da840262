import type { Spec } from "../spec/spec.ts";
export declare const SNAPSHOT_ADVICE: string;
export declare const OTHER_BASELINES: string;
/** The advice includes lines to paste into today's spec. `root` is the top of today's tree. */
export declare function baseAdvice(today: Spec, root: string): string;
