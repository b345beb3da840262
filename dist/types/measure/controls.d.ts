import { type Item } from "../dataset/dataset.ts";
import type { MeasureContext } from "./item.ts";
import type { ControlResult } from "./measurement.ts";
/** Gives a result by instance, for today's hashers that run own code. `sizes` are the items' sizes in bytes. */
export declare function controlOwnHashers(context: MeasureContext, items: Item[], sizes: number[]): Promise<Map<number, ControlResult>>;
