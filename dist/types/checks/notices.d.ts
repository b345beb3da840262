import type { Counts } from "../measure/counts.ts";
import type { Spec } from "../spec/spec.ts";
import { type Message } from "../support/message.ts";
export declare function noticesOf({ cases, datasets }: Spec, counts: Counts): Message[];
/** What the verdict must say about cached hashes of the user's own code. */
export declare function cacheCaveats({ hashers }: Counts): Message[];
