import { type Evidence } from "./evidence.ts";
import { type Both, type Paired } from "./pairing.ts";
/** The evidence for one case, or without `id` for all of them. */
export interface LookupEvidence {
    id?: string;
    evidence: Evidence;
}
/** Whether far fewer copies find the stored hashes than before, and today's hashes of the originals would do better. */
export declare function wouldGainByReindex({ before, after, reindexed }: Both<number[]> & {
    reindexed: number[];
}, tolerance: number): boolean;
/**
 * The share of copies that find their original's stored hash, before and after. Where today's own hashes of the
 * originals would do no better, any fall is a regression and not a lack of compatibility, so it is left out.
 */
export declare function lookupEvidence({ cases, originals, hashers }: Paired, tolerance: number): LookupEvidence[];
