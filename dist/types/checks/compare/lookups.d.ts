import { type Evidence } from "./evidence.ts";
import { type Paired } from "./pairing.ts";
/** The evidence for one case, or without `id` for all of them. */
export interface LookupEvidence {
    id?: string;
    evidence: Evidence;
}
/**
 * The share of copies that find their original's stored hash, before and after. Where today's own hashes of the
 * originals would do no better, any fall is a regression and not a lack of compatibility, so it is left out.
 */
export declare function lookupEvidence({ cases, originals, hashers }: Paired, tolerance: number): LookupEvidence[];
