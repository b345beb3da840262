import type { DeclinedChange } from "../../results/comparison.ts";
import { type Paired } from "./pairing.ts";
/**
 * Counts only what both sides were given, so that a plain image that is new to the spec is no regression. Results hold
 * only the totals of declined copies and extra images. The earlier total may thus be too high, but never too low.
 */
export declare function compareDeclined({ originals, hashers, cases, paths }: Paired, withExtra: boolean): {
    declined?: DeclinedChange;
};
export declare const declinesMore: ({ images, copies }: DeclinedChange) => boolean;
