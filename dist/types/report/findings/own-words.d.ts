import type { Effect } from "./define.ts";
export declare const unreliable: Effect;
export declare const smallLosses: Effect;
export declare const wrongPair: Effect;
