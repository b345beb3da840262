import type { Comparison } from "../../results/comparison.ts";
import type { EarlierHasher } from "./earlier-run.ts";
import { type Both, type Paired } from "./pairing.ts";
/**
 * The false-match rate of each side at its own threshold. It is the one figure that the extra images count for, so it
 * shows a rare confusion that a few fixtures cannot. `changed` is the number of fixtures whose hash did.
 * `wanted` is false under `distinct: false`.
 */
export declare function compareFalseMatches({ hashers }: Paired, changed: number, wanted: boolean): Comparison["falseMatches"];
/** A change is real if the rates are more than the tolerated factor apart, and their intervals do not overlap. */
export declare function judgeFalseMatches(sides: Both<NonNullable<EarlierHasher["distinct"]>>, gated: boolean, causedByHasher: boolean): Comparison["falseMatches"];
