import type { CheckOutcome } from "../../results/checks.ts";
import type { Message } from "../../support/message.ts";
export declare const ICONS: Record<CheckOutcome, string>;
export declare function list(messages: Message[], maxRows: number): string;
export interface Row {
    /** Important rows are the last to be left out. */
    important?: boolean;
    cells: string[];
}
export declare function outcomeRow(outcome: CheckOutcome, cells: string[]): Row;
/** A heading that ends in a colon marks a column of numbers. Without rows there is no table. */
export declare function table(header: string[], rows: Row[], maxRows: number): string;
/** A collapsed `<details>` element, or "" if `body` is empty. `summary` must already be HTML. */
export declare function collapsed(summary: string, body: string): string;
