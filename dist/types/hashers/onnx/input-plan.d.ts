import { type Size } from "./fit.ts";
import type { InputOptions } from "./input-options.ts";
import type { StatedInput } from "./signature.ts";
export interface InputPlan {
    layout: "nchw" | "nhwc";
    channels: "rgb" | "bgr" | "grey";
    /** Above 1 for a model with a fixed batch. */
    batch: number;
    size: Size;
}
export declare function shapeOf({ layout, channels, batch }: InputPlan, [width, height]: Size): number[];
export declare function planInput(options: InputOptions, { shape, type }: StatedInput): InputPlan;
