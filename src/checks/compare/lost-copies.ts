// A copy that goes from a clear match to the level of an unrelated image is not noise, however few such copies there are.
// Scores are measured here as closeness: 1 for identical images, and 0 for the mean of different images.

import { mean, meanBy } from "es-toolkit";
import { isMatch } from "../../metrics/match.ts";
import { meanSimilarities } from "../../metrics/pairs.ts";
import { metricFor } from "../../metrics/stored.ts";
import type { Change } from "../../results/comparison.ts";
import { type Both, differentOnly, mapBoth, type Paired } from "./pairing.ts";

/** A lost copy's closeness falls by at least this, and ends at most at MAX_UNRELATED. */
const MIN_FALL = 0.4;
const MAX_UNRELATED = 0.5;
/** A short hash is noisy, so the fall must also exceed this many standard deviations of a difference of two scores. */
const NOISE_DEVIATIONS = 4.5;
/** The variance of that difference for one bit that flips with a chance of 20%, as it does near a usual threshold. */
const VARIANCE_PER_STEP = 2 * 0.2 * 0.8;
/** A fixture that no longer matches any copy is lost at half the fall, if it matched at least this many before. */
const MIN_EARLIER_MATCHES = 3;

interface Score {
  matches: boolean;
  closeness: number;
}

/**
 * By case id, the share of the copies that were lost. A new model may also recover copies in the same way, and a case
 * counts only if it lost more than it recovered.
 */
export function lostCopies(paired: Paired, tolerance: number): Map<string, Change> {
  const { originals } = differentOnly(paired);
  const cases = paired.cases.filter(({ mustDiffer }) => !mustDiffer);
  if (originals.after.length < 2) return new Map();
  const ranges = mapBoth(originals, (hashes) => 1 - mean(meanSimilarities(hashes)));
  const scores = mapBoth(paired.hashers, (rule, side) =>
    cases.map((each) =>
      each[side].map((value) => ({ matches: isMatch(rule, value), closeness: 1 - (1 - value) / ranges[side] })),
    ),
  );
  const minFalls = mapBoth(paired.hashers, (hasher, side) => {
    const noise = Math.sqrt(VARIANCE_PER_STEP / metricFor(hasher).steps(hasher.length));
    return (NOISE_DEVIATIONS * noise) / ranges[side];
  });
  const minFall = Math.max(MIN_FALL, minFalls.before, minFalls.after);
  const lost = countLost(scores, minFall);
  const recovered = countLost({ before: scores.after, after: scores.before }, minFall);
  const { length } = paired.paths;
  return new Map(
    cases.flatMap(({ id }, at) => {
      if ((lost[at]! - recovered[at]!) / length <= tolerance + 1e-12) return [];
      return [[id, { figure: "lost", before: 0, after: lost[at]! / length, verdict: "worse" }]];
    }),
  );
}

/** For each case, how many copies were lost. The scores are by case, and then by fixture. */
function countLost({ before, after }: Both<Score[][]>, minFall: number): number[] {
  const isLost = (fixture: number): boolean[] => {
    const copies = before.map((scores, at) => {
      const [old, now] = [scores[fixture]!, after[at]![fixture]!];
      return { old, now, fall: old.closeness - now.closeness };
    });
    const matched = copies.filter(({ old }) => old.matches);
    const fixtureIsLost =
      matched.length >= MIN_EARLIER_MATCHES &&
      copies.every(({ now }) => !now.matches) &&
      meanBy(matched, ({ fall }) => fall) >= minFall / 2;
    return copies.map(
      ({ old, now, fall }) =>
        old.matches && !now.matches && (fixtureIsLost || (fall >= minFall && now.closeness <= MAX_UNRELATED)),
    );
  };
  const byFixture = (before[0] ?? []).map((_, fixture) => isLost(fixture));
  return before.map((_, at) => byFixture.filter((lost) => lost[at]).length);
}
