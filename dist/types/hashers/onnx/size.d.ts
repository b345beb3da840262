import type { Log, Resolve } from "../define.ts";
import { type ModelSource } from "./source.ts";
/** The bytes of a model's file, and of the files that hold its weights. */
export declare function modelBytes(options: {
    model: ModelSource;
}, resolve: Resolve, log?: Log): Promise<number>;
