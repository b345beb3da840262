import type { Log } from "../hashers/define.ts";
import type { HasherInstance } from "./work.ts";
/** The size is cached like the hashes, so that a run that the cache covers need not download the model. */
export declare function modelBytesOf({ setup, fingerprint }: HasherInstance, cache: boolean, log?: Log): Promise<number | undefined>;
