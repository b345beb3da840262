import type { Round, Slowdown } from "../results/cost.ts";
import type { Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export declare const slowdownInWords: ({ ratio, low, high }: Slowdown) => string;
/** Geometric means, so that their ratio is the slowdown. */
export declare function timesInWords(rounds: Round[]): [before: string, after: string];
/** A short line for each hasher whose size or speed differs from the other side's. */
export declare function costChanges(results: Results): {
    against?: string;
    text: Message;
}[];
export interface CostTable {
    header: string[];
    rows: {
        hasher: Message;
        cells: string[];
    }[];
}
/** Every hasher's size and speed. A column with nothing in it is left out. */
export declare function costTable(results: Results): CostTable;
