import { type MessagePort } from "node:worker_threads";
import { type Environment } from "../support/environment.ts";
import { type Message } from "../support/message.ts";
/** Plain data, so that a hash that holds one can be sent to a worker. */
export interface Comparer {
    file: string;
    /** The file as the spec gives it. */
    name: string;
    /** Of the file's content. */
    digest: string;
    /** Differs from run to run, so that a program that runs a spec twice loads the module again. */
    id: string;
    /** Seconds for loading, and for each pair. */
    timeout: number;
    env?: Environment;
    /** Set on a stored baseline's answers, for which the function may not have been written. */
    isBorrowed?: true;
}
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
