import type { Effect } from "./define.ts";
export declare const confusion: Effect;
