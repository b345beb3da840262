import { type MessagePort } from "node:worker_threads";
import { type Message } from "../support/message.ts";
import type { Comparer } from "./comparer.ts";
/** Answers as JSON. The reply is, for each of `references`, its best score with any of `queries`. */
export interface CompareRequest {
    queries: string[];
    references: string[];
    /** Set if some answers are another hasher's. A pair that the function cannot score then gets NaN. */
    mayBeForeign: boolean;
}
export type CompareReply = {
    scores: number[];
} | {
    error: Message;
};
export interface ThreadData extends Pick<Comparer, "file" | "name"> {
    port: MessagePort;
    /** Index 0 becomes 1 when a reply is ready. Index 1 counts the pairs scored. */
    state: Int32Array;
}
export declare function compareAll(comparer: Comparer, request: CompareRequest): number[];
