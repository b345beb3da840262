import type { FixtureResult } from "../results/results.ts";
import type { Row } from "./measure.ts";
/** Which of a run's images count as different from which. Numbers are indexes of rows. */
export interface Population {
    /** The rows that are fixtures come first. */
    fixtures: FixtureResult[];
    /** Each picture among the fixtures and the extra images, once. */
    members: number[];
    /** For every row, the item that it shows: the same for identical pictures and for what the user has grouped. */
    itemOf: number[];
}
export declare function populationOf(rows: Pick<Row, "path" | "sha256" | "pixels" | "role">[], same: number[][]): Population;
/** The values that share a key, in the order in which the keys first occur. Values without a key are left out. */
export declare function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key | undefined): Map<Key, Value[]>;
