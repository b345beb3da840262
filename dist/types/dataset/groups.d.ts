import type { FixtureResult } from "../results/results.ts";
import { type Item, type Relations } from "./dataset.ts";
/** Which items count as different from which. A group holds identical pictures, and views of one object. */
export interface Grouping {
    /** The ids of the fixtures, in the order in which the results list them. */
    fixtureIds: number[];
    fixtures: FixtureResult[];
    /** The ids of the fixtures and extra images whose pairs are counted. Of identical pictures only one is listed. */
    members: number[];
    /** By id, a number that is equal for the items of one group. */
    groupOf: number[];
}
type Digested = Pick<Item, "id" | "role" | "path"> & {
    sha256: string;
    pixels: string;
};
/** `items` are all those of a dataset. */
export declare function groupItems(items: Digested[], same: Relations["same"]): Grouping;
export {};
