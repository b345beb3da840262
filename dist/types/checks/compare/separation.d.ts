import { type Evidence } from "./evidence.ts";
import { type Paired } from "./pairing.ts";
export interface Separation {
    evidence: Evidence;
    /** Whether different images became more similar. If not, the copies caused any narrower gap, which is a regression. */
    differentRose: boolean;
}
/**
 * How much closer an image is to its edited copies than to other images. On a common scale, as of bits, that is the gap between
 * the two mean similarities. Otherwise, as for cosines, the gap is a share of the distance to other images.
 */
export declare function separationEvidence(paired: Paired): Separation | undefined;
