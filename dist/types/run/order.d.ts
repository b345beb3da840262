import type { Trial } from "../judge/judge.ts";
import { type Measured, measure } from "../measure/measure.ts";
import type { Order } from "../measure/work.ts";
import type { PlannedImage } from "../spec/images.ts";
/** The spec's hashers, then those of a live base, each on the cases of its namesake. */
export declare function orderOf(trial: Trial): Order;
/** `openBase` gives the trial with its baseline, if that must not be opened until today's hashers have been measured. */
export declare function measureTrial(given: Trial, images: PlannedImage[], options: Parameters<typeof measure>[2], openBase?: () => Promise<Trial>): Promise<{
    trial: Trial;
    measured: Measured;
}>;
