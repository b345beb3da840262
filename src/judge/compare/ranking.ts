import { histogramOfPairs } from "../../measure/counts.ts";
import { tallyOf } from "../../results/histogram.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { advise } from "../distinct/advice.ts";
import { rank } from "../distinct/roc.ts";
import { type Evidence, MIN_FIXTURES } from "./evidence.ts";
import { tTest } from "./paired.ts";
import { type Both, mapBoth, type Paired } from "./pairing.ts";

const FIGURES = ["auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"] as const;
const WEIGHT = 0.2;
const GROUPS = 10;
/** The test recounts all pairs once for each group, so it takes a sample of a large set. */
const MOST_TESTED = 1000;

type Figures = Record<(typeof FIGURES)[number], number>;

/** The figures that no choice of threshold changes, on the fixtures and cases that both sides have. */
export function weighRanking(
  { originals, cases, hashers, paths }: Paired,
  { targetRate, targetPrecision }: DistinctPlan,
  tolerance: number,
): Evidence[] {
  const matching = cases.filter(({ mustDiffer }) => !mustDiffer);
  if (
    matching.length === 0 ||
    paths.length < MIN_FIXTURES ||
    originals.before.length === 0 ||
    originals.after.length === 0
  )
    return [];
  const unchanged =
    JSON.stringify(hashers.before.originals) === JSON.stringify(hashers.after.originals) &&
    matching.every(({ before, after }) => `${before}` === `${after}`);
  if (unchanged) return [];

  const figuresOf = (fixtures: number[]): Both<Figures> =>
    mapBoth(hashers, ({ metric, length }, side) => {
      const different = histogramOfPairs(fixtures.map((index) => originals[side][index]!));
      const similarities = matching.flatMap((each) => fixtures.map((index) => each[side][index]!));
      const { recall } = advise(
        different,
        [{ id: "", similarities }],
        targetRate,
        metric === "hamming" ? length : undefined,
      );
      return { ...rank(tallyOf(similarities), different, fixtures.length, targetPrecision), recallAtTarget: recall! };
    });
  const gain = ({ before, after }: Both<Figures>, figure: keyof Figures) => after[figure] - before[figure];
  const whole = figuresOf([...paths.keys()]);

  // Every pair involves two images, so the noise is found by leaving groups of images out: a jackknife.
  const tested = [...paths.keys()].filter((index) => index % Math.ceil(paths.length / MOST_TESTED) === 0);
  const moved = FIGURES.some((figure) => Math.abs(gain(whole, figure)) > tolerance);
  const [all, ...partial] = moved
    ? Array.from({ length: GROUPS + 1 }, (_, group) =>
        figuresOf(tested.filter((_, index) => index % GROUPS !== group - 1)),
      )
    : [];
  return FIGURES.map((figure) => {
    const mean = partial.reduce((total, each) => total + gain(each, figure), 0) / GROUPS;
    // Centred on the sample's own change: only the spread is wanted, not the jackknife's correction for bias.
    const contributions = partial.map((each) => gain(all!, figure) + (GROUPS - 1) * (mean - gain(each, figure)));
    const agrees = all && gain(all, figure) * gain(whole, figure) > 0;
    return {
      figure,
      ...mapBoth(whole, (side) => side[figure]),
      p: agrees ? tTest(contributions) : 1,
      weight: WEIGHT,
      riseIsBad: figure === "equalErrorRate",
    };
  });
}
