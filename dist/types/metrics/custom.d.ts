import type { Comparer } from "../modules/comparer.ts";
import type { Metric } from "./define.ts";
export interface Answer {
    json: string;
    /** Never stored or cached: a run attaches the function that its own spec names. */
    comparer?: Comparer;
}
/** Whether this is a stored baseline's answer that today's function cannot score. */
export declare function isUnreadable({ json, comparer }: Answer): boolean;
export declare const custom: Metric<Answer>;
