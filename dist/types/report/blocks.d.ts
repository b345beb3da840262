import type { Outcome } from "../results/results.ts";
export declare const ICONS: Record<Outcome, string>;
export declare function list(messages: string[], most: number): string;
export interface Row {
    /** The last to be left out. */
    important?: boolean;
    cells: string[];
}
export declare function outcomeRow(outcome: Outcome, cells: string[]): Row;
/** A heading that ends in a colon marks a column of numbers. Without rows there is no table. */
export declare function table(header: string[], rows: Row[], most: number): string;
/** `summary` is HTML. */
export declare function folded(summary: string, body: string): string;
