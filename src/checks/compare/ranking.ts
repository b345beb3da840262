import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean } from "es-toolkit";
import { histogramOfPairs } from "../../metrics/pairs.ts";
import { metricFor } from "../../metrics/stored.ts";
import { tallyOf } from "../../results/histogram.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { evenSample } from "../../support/collections.ts";
import { advise } from "../figures/advice.ts";
import { rank } from "../figures/roc.ts";
import { isErrorRate } from "./direction.ts";
import type { Evidence } from "./evidence.ts";
import { type Both, mapBoth, type Paired } from "./pairing.ts";

const FIGURES = ["auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"] as const;
/** Half of a smaller sample has too few pairs to rank. */
const MIN_RANKED = 10;
const WEIGHT = 0.2;
const SPLITS = 12;
/** The test recounts all pairs many times, so it takes a sample of a large set. */
const MAX_TESTED = 1000;

type Ranking = Record<(typeof FIGURES)[number], number>;

/** The figures that no choice of threshold changes, on the fixtures and cases that both sides have. */
export function rankingEvidence(
  { originals, cases, hashers, paths }: Paired,
  { targetRate, targetPrecision }: DistinctPlan,
  tolerance: number,
): Evidence[] {
  const matching = cases.filter(({ mustDiffer }) => !mustDiffer);
  if (matching.length === 0 || paths.length < MIN_RANKED) return [];
  const unchanged =
    isDeepStrictEqual(originals.before, originals.after) &&
    matching.every(({ before, after }) => `${before}` === `${after}`);
  if (unchanged) return [];

  const figuresOf = (fixtures: number[]): Both<Ranking> =>
    mapBoth(hashers, (hasher, side) => {
      const different = histogramOfPairs(fixtures.map((index) => originals[side][index]!));
      const similarities = matching.flatMap((each) => fixtures.map((index) => each[side][index]!));
      const steps = metricFor(hasher).steps(hasher.length);
      const { recall } = advise(different, [{ id: "", similarities }], targetRate, steps);
      return { ...rank(tallyOf(similarities), different, fixtures.length, targetPrecision), recallAtTarget: recall! };
    });
  const gain = ({ before, after }: Both<Ranking>, figure: keyof Ranking) => after[figure] - before[figure];
  const whole = figuresOf([...paths.keys()]);

  // Every pair involves two images, so the noise is found by resampling images: an estimate from a random half
  // differs from the whole's about as much as the whole's does from the truth.
  const tested = evenSample([...paths.keys()], MAX_TESTED);
  const moved = FIGURES.some((figure) => Math.abs(gain(whole, figure)) > tolerance);
  const [all, ...halves] = moved ? [tested, ...randomHalves(tested)].map(figuresOf) : [];
  return FIGURES.map((figure) => {
    const change = all ? gain(all, figure) : 0;
    const error = Math.sqrt(mean(halves.map((half) => (gain(half, figure) - change) ** 2)));
    const p = change * gain(whole, figure) > 0 ? tCdf(-Math.abs(change) / error, SPLITS) : 1;
    return { figure, ...mapBoth(whole, (side) => side[figure]), p, weight: WEIGHT, riseIsBad: isErrorRate(figure) };
  });
}

/** Both halves of SPLITS repeatable shuffles. */
function randomHalves(values: number[]): number[][] {
  return Array.from({ length: SPLITS }, (_, split) => {
    const keys = createHash("shake256", { outputLength: 4 * values.length })
      .update(`${split}`)
      .digest();
    const shuffled = [...values.keys()]
      .sort((a, b) => keys.readUInt32LE(4 * a) - keys.readUInt32LE(4 * b))
      .map((index) => values[index]!);
    return [shuffled.slice(0, values.length >> 1), shuffled.slice(values.length >> 1)];
  }).flat();
}
