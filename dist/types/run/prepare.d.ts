import type { Trial } from "../judge/judge.ts";
import type { PlannedImage } from "../spec/images.ts";
import { type BaselineOptions } from "./baseline.ts";
export interface PrepareOptions extends BaselineOptions {
    /** The spec's file; `hashproof.yml` by default. */
    spec?: string;
    /** A folder for the reports. Without it nothing is written. */
    out?: string;
}
/** All that is settled before any image is hashed. `trial` is plain data, and refers to images by their index. */
export declare function prepare(options: PrepareOptions, scratch: () => Promise<string>): Promise<{
    trial: Trial;
    images: PlannedImage[];
}>;
