import type { HasherResult } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export interface ShownAdvice {
    sentence: Message;
    /** Set if the sentence offers a line to commit. */
    offer?: {
        threshold: number;
        line: string;
    };
}
/** Nothing if the spec states no target. Older results have no decision either, and their threshold is not safe to show. */
export declare function adviceOf(name: string, hasher: HasherResult): ShownAdvice | undefined;
