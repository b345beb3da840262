import type { CheckOutcome } from "../../results/checks.ts";
import { type Timing } from "../../results/cost.ts";
import type { Checks, Figures } from "../define.ts";
export declare const whyUntimed: ({ untimed }: Timing) => string | undefined;
export declare const isSlowdownCheck: (name?: string) => boolean;
export declare const slowdownCheckName: ({ against }: Timing) => string;
export declare function slowdownLimitOf({ gate }: Pick<Figures, "gate">): number | undefined;
export declare function outcomeOfTiming({ slowdown, untimed }: Timing, limit: number): CheckOutcome;
export declare const slowdown: Checks;
