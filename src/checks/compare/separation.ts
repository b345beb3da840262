import { mean, sum } from "es-toolkit";
import { type Hash, isEmbedding } from "../../metrics/hash.ts";
import { bitsOf } from "../bits.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { mapBoth, type Paired, perFixture, sameScale } from "./pairing.ts";
import { tTest } from "./significance.ts";

const WEIGHT = 1;

export interface Separation {
  evidence: Evidence;
  /** Whether different images rose. If they did not, a narrower gap is the copies' doing: a regression. */
  differentRose: boolean;
}

/**
 * How much closer an image is to its edited copies than to other images. Between bit hashes that is the gap between
 * the two mean similarities. Cosines have no common scale, so there the gap is a share of the distance to other images.
 */
export function weighSeparation(paired: Paired): Separation | undefined {
  const { length } = paired.paths;
  const matching = paired.cases.filter(({ mustDiffer }) => !mustDiffer);
  const plain = sameScale(paired);
  if (length < 2 || (!plain && matching.length === 0)) return undefined;
  const gap = (copies: number, others: number) =>
    plain ? copies - others : others > 1 - 1e-6 ? 0 : (copies - others) / (1 - others);

  const sides = mapBoth(paired.originals, (originals, side) => {
    const others = meanSimilarityToOthers(originals);
    const copies = matching.length > 0 ? perFixture(matching.map((each) => each[side])) : others.map(() => 1);
    const [allCopies, allOthers] = [mean(copies), mean(others)];
    const whole = gap(allCopies, allOthers);
    // The jackknife's pseudo-values: each image's own contribution, although every pair involves two.
    const contributions = others.map((own, index) => {
      if (length === 2) return whole;
      const without = gap(
        (allCopies * length - copies[index]!) / (length - 1),
        (allOthers * length - 2 * own) / (length - 2),
      );
      return length * whole - (length - 1) * without;
    });
    return { whole, allOthers, contributions };
  });
  return {
    evidence: {
      ...evidenceOf(
        "separation",
        mapBoth(sides, ({ contributions }) => contributions),
        tTest,
        WEIGHT,
      ),
      ...mapBoth(sides, ({ whole }) => whole),
    },
    differentRose:
      !plain || sides.after.allOthers - sides.before.allOthers > (sides.before.whole - sides.after.whole) / 2,
  };
}

/** Both similarities are linear in a dot product of unit vectors, so one pass gives this without visiting any pair. */
function meanSimilarityToOthers(hashes: Hash[]): number[] {
  const total = unitVector(hashes[0]!).fill(0);
  for (const hash of hashes) for (const [index, value] of unitVector(hash).entries()) total[index]! += value;
  return hashes.map((hash) => {
    const cosine = sum(unitVector(hash).map((value, index) => value * (total[index]! - value))) / (hashes.length - 1);
    return isEmbedding(hash) ? cosine : (1 + cosine) / 2;
  });
}

function unitVector(hash: Hash): number[] {
  const values = isEmbedding(hash) ? [...hash] : bitsOf(hash).map((bit) => 2 * bit - 1);
  const norm = Math.sqrt(sum(values.map((value) => value * value)));
  return [...values.map((value) => value / (norm || 1)), Number(norm === 0)];
}
