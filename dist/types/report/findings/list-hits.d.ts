import type { Effect } from "./define.ts";
export declare const listHits: Effect;
