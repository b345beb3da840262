// A few fixtures have too few pairs to show a rare false match. They do show how near the pairs come to the threshold.

import { sum } from "es-toolkit";
import type { Hash } from "../../metrics/index.ts";
import { scanScores } from "../../metrics/pairs.ts";
import { evenSample } from "../../support/collections.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { mapBoth, type Paired } from "./pairing.ts";
import { tTest } from "./significance.ts";

/** About half of the budget. It takes that only in a run in which the spread has risen far. */
const WEIGHT = 25;
const MIN_IMAGES = 8;
const MAX_IMAGES = 300;
/** Only a rise by this factor counts, and only if it leaves the threshold within 3.5 standard deviations of the mean. */
const MIN_FACTOR = 1.15;
const MIN_SPREAD = 1 / 3.5;

/** The standard deviation of different images' similarities, as a share of the distance from their mean to the threshold. */
export function spreadEvidence({ originals, hashers }: Paired): Evidence | undefined {
  if (originals.after.length < MIN_IMAGES) return undefined;
  const sides = mapBoth(originals, (hashes, side) =>
    jackknife(evenSample(hashes, MAX_IMAGES), hashers[side].threshold),
  );
  const { before, after } = mapBoth(sides, ({ whole }) => whole);
  if (after < Math.max(MIN_SPREAD, MIN_FACTOR * before)) return undefined;
  const contributions = mapBoth(sides, (side) => side.contributions);
  return {
    ...evidenceOf("spread", contributions, tTest, WEIGHT),
    before,
    after,
    riseIsBad: true,
    differences: undefined,
  };
}

/** The spread, and each image's pseudo-value: its own contribution, although every pair involves two images. */
function jackknife(hashes: Hash[], threshold: number): { whole: number; contributions: number[] } {
  const { length } = hashes;
  const [sums, squares] = [hashes.map(() => 0), hashes.map(() => 0)];
  scanScores({
    references: hashes,
    floor: () => -1,
    onScore(a, b, similarity) {
      for (const image of [a, b]) {
        sums[image]! += similarity;
        squares[image]! += similarity ** 2;
      }
    },
  });
  const spreadOf = (total: number, totalSquares: number, images: number) => {
    const pairs = (images * (images - 1)) / 2;
    const centre = total / pairs;
    const deviation = Math.sqrt(Math.max(0, totalSquares / pairs - centre ** 2));
    return threshold - centre > deviation ? deviation / (threshold - centre) : 1;
  };
  const [total, totalSquares] = [sum(sums) / 2, sum(squares) / 2];
  const whole = spreadOf(total, totalSquares, length);
  const without = (image: number) => spreadOf(total - sums[image]!, totalSquares - squares[image]!, length - 1);
  return { whole, contributions: hashes.map((_, image) => length * whole - (length - 1) * without(image)) };
}
