import type { Trial } from "../judge/judge.ts";
import { type Measured, measure } from "../measure/measure.ts";
import type { Order } from "../measure/work.ts";
import type { PlannedImage } from "../spec/images.ts";
/** The spec's hashers, then those of a live base, each on the cases of its namesake. */
export declare function orderOf({ spec, base }: Trial): Order;
export declare function measureTrial(trial: Trial, images: PlannedImage[], given: Parameters<typeof measure>[2]): Promise<Measured>;
