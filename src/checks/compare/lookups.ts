// After a change, a production system looks the new hash of an edited copy up among the old hashes of the originals.

import { mean } from "es-toolkit";
import { similarity } from "../../metrics/hash.ts";
import { isMatch } from "../../metrics/match.ts";
import { type Evidence, evidenceOf, shareAmongSignTests } from "./evidence.ts";
import { type Both, type Paired, perFixture } from "./pairing.ts";
import { signTest, tTestBeyond } from "./significance.ts";

/** Shares of the false-alarm budget. */
const WEIGHTS = { cases: 4, overall: 2 };

/** Even a harmless change adds its noise to that of the edit, so only a fall of this many tolerances counts. */
const MARGIN_FACTOR = 2.5;

/** The evidence for one case, or without `id` for all of them. */
export interface LookupEvidence {
  id?: string;
  evidence: Evidence;
}

/** Whether far fewer copies find the stored hashes than before, and today's hashes of the originals would do better. */
export function wouldGainByReindex(
  { before, after, reindexed }: Both<number[]> & { reindexed: number[] },
  tolerance: number,
) {
  return mean(before) - mean(after) > MARGIN_FACTOR * tolerance && mean(reindexed) - mean(after) > tolerance;
}

/**
 * The share of copies that find their original's stored hash, before and after. Where today's own hashes of the
 * originals would do no better, any fall is a regression and not a lack of compatibility, so it is left out.
 */
export function lookupEvidence({ cases, originals, hashers }: Paired, tolerance: number): LookupEvidence[] {
  const margin = MARGIN_FACTOR * tolerance;
  const matches = (value: number) => Number(isMatch(hashers.after, value));
  const lookups = cases.flatMap(({ id, mustDiffer, copies, ...scores }) => {
    const sampled = [...copies.keys()].filter((fixture) => copies[fixture]);
    if (mustDiffer || sampled.length === 0) return [];
    return {
      id,
      before: sampled.map((fixture) => matches(scores.before[fixture]!)),
      after: sampled.map((fixture) => matches(similarity(originals.before[fixture]!, copies[fixture]!))),
      reindexed: sampled.map((fixture) => matches(scores.after[fixture]!)),
    };
  });
  const affected = lookups.filter((each) => wouldGainByReindex(each, tolerance));
  const tests = affected.map((each) => evidenceOf("storedMatchRate", each, (values) => signTest(values, margin), 0));
  const perCase = shareAmongSignTests(tests, WEIGHTS.cases, margin).map((evidence, at) => ({
    id: affected[at]!.id,
    evidence,
  }));
  if (lookups.length < 2) return perCase;
  const averaged = (key: "before" | "after" | "reindexed") => perFixture(lookups.map((each) => each[key]));
  const all = { before: averaged("before"), after: averaged("after"), reindexed: averaged("reindexed") };
  if (!wouldGainByReindex(all, tolerance)) return perCase;
  return [
    { evidence: evidenceOf("storedMatchRate", all, (values) => tTestBeyond(values, tolerance), WEIGHTS.overall) },
    ...perCase,
  ];
}
