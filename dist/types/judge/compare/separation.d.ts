import { type Evidence } from "./evidence.ts";
import { type Paired } from "./pairing.ts";
export interface Separation {
    evidence: Evidence;
    /** Whether different images rose. If they did not, a narrower gap is the copies' doing: a regression. */
    differentRose: boolean;
}
/**
 * How much closer an image is to its edited copies than to other images. Between bit hashes that is the gap between
 * the two mean similarities. Cosines have no common scale, so there the gap is a share of the distance to other images.
 */
export declare function weighSeparation(paired: Paired): Separation | undefined;
