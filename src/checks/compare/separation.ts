import { mean } from "es-toolkit";
import { meanSimilarities } from "../../metrics/pairs.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { mapBoth, type Paired, perFixture, sameScale } from "./pairing.ts";
import { tTest } from "./significance.ts";

const WEIGHT = 1;

export interface Separation {
  evidence: Evidence;
  /** Whether different images became more similar. If not, the copies caused any narrower gap, which is a regression. */
  differentRose: boolean;
}

/**
 * How much closer an image is to its edited copies than to other images. On a common scale, as of bits, that is the gap between
 * the two mean similarities. Otherwise, as for cosines, the gap is a share of the distance to other images.
 */
export function separationEvidence(paired: Paired): Separation | undefined {
  const { length } = paired.paths;
  const matching = paired.cases.filter(({ mustDiffer }) => !mustDiffer);
  const isSameScale = sameScale(paired);
  if (length < 2 || (!isSameScale && matching.length === 0)) return undefined;
  const gap = (copies: number, others: number) =>
    isSameScale ? copies - others : others > 1 - 1e-6 ? 0 : (copies - others) / (1 - others);

  const sides = mapBoth(paired.originals, (originals, side) => {
    const others = meanSimilarities(originals);
    const copies = matching.length > 0 ? perFixture(matching.map((each) => each[side])) : others.map(() => 1);
    const [allCopies, allOthers] = [mean(copies), mean(others)];
    const whole = gap(allCopies, allOthers);
    // The jackknife's pseudo-values: each image's own contribution, although every pair involves two.
    const contributions = others.map((own, index) => {
      if (length === 2) return whole;
      const copiesWithout = (allCopies * length - copies[index]!) / (length - 1);
      const without = gap(copiesWithout, (allOthers * length - 2 * own) / (length - 2));
      return length * whole - (length - 1) * without;
    });
    return { whole, allOthers, contributions };
  });
  const contributions = mapBoth(sides, (side) => side.contributions);
  return {
    evidence: { ...evidenceOf("separation", contributions, tTest, WEIGHT), ...mapBoth(sides, ({ whole }) => whole) },
    differentRose:
      !isSameScale || sides.after.allOthers - sides.before.allOthers > (sides.before.whole - sides.after.whole) / 2,
  };
}
