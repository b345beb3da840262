import type { Effect } from "./define.ts";
export declare const declining: Effect;
