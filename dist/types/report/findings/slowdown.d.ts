import type { Results } from "../../results/results.ts";
import type { Effect, Finding } from "./define.ts";
export declare const tooSlow: Effect;
/** A limit on speed that the run could not settle must not pass unseen. Hashers with the same reason share a finding. */
export declare function unsettledSlowdowns(results: Results): Finding[];
