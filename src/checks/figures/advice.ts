import { mean } from "es-toolkit";
import type { Advice } from "../../results/distinct.ts";
import { countFrom, cutOff, type Histogram, thresholdOfStep } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
import { DEFAULT_HOLDING_RATE } from "./curves.ts";
import { imagesFor } from "./interval.ts";

/** If a rate leads to fewer expected matches than this, it cannot be told from one that is many times as high. */
export const MIN_EXPECTED = 3;

export type Copies = Pick<CaseResult, "id" | "similarities">[];

/** The figures at the loosest threshold whose measured rate is within `target`. `steps` are those of the metric. */
export function advise(different: Histogram, cases: Copies, target: number, steps: number): Advice {
  const pairs = countFrom(different);
  const rejected = cutOff(different, target * pairs);
  const measuredAt = rejected === undefined ? 0 : Math.max(0, thresholdOfStep(Math.round(rejected * steps) + 1, steps));
  const from = rejected === 1 ? Number.POSITIVE_INFINITY : measuredAt;
  return {
    target,
    ...(rejected === 1 ? {} : { measuredAt }),
    falseMatchRate: countFrom(different, from) / pairs,
    ...recallAt(cases, from),
    ...(target > 0 && target * pairs < MIN_EXPECTED && { imagesNeeded: imagesFor(MIN_EXPECTED / target) }),
  };
}

export function recallAt(cases: Copies, threshold: number): Pick<Advice, "recall" | "misses"> {
  const rates = cases.map(({ id, similarities }) => ({
    case: id,
    matchRate: mean(similarities.map((value) => Number(value >= threshold))),
  }));
  return {
    ...(rates.length > 0 ? { recall: mean(rates.map(({ matchRate }) => matchRate)) } : {}),
    misses: rates.filter(({ matchRate }) => matchRate < DEFAULT_HOLDING_RATE).sort((a, b) => a.matchRate - b.matchRate),
  };
}
