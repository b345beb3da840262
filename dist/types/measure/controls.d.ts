import type { PlannedImage } from "../spec/images.ts";
import type { ControlFault } from "./control-task.ts";
import type { Bench } from "./fixture.ts";
export type Controls = {
    fault?: ControlFault;
};
/** By unit, for today's own hashers. `sizes` are the images' bytes. */
export declare function controlOwnHashers(bench: Bench, images: PlannedImage[], sizes: number[], jobs: number): Promise<Map<number, Controls>>;
