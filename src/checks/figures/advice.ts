import { mean } from "es-toolkit";
import type { Advice } from "../../results/distinct.ts";
import { countFrom, cutOff, type Histogram } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
import { DEFAULT_HOLDING_RATE } from "./curves.ts";
import { imagesFor } from "./interval.ts";

/** If a rate leads to fewer expected matches than this, it cannot be told from one that is many times as high. */
const MIN_EXPECTED = 3;

/** The loosest threshold that keeps false matches within `target`. `steps` are those of the metric. */
export function advise(
  different: Histogram,
  cases: Pick<CaseResult, "id" | "similarities">[],
  target: number,
  steps: number,
): Advice {
  const pairs = countFrom(different);
  const rejected = cutOff(different, target * pairs);
  // The next score above the rejected one, cut to decimals that a person can type and that admit the same scores.
  const scale = 10 ** Math.ceil(Math.log10(steps));
  const threshold =
    rejected === undefined ? 0 : Math.max(0, Math.floor(((Math.round(rejected * steps) + 1) * scale) / steps) / scale);
  const from = rejected === 1 ? Number.POSITIVE_INFINITY : threshold;
  const rates = cases.map(({ id, similarities }) => ({
    case: id,
    matchRate: mean(similarities.map((value) => Number(value >= from))),
  }));
  return {
    target,
    ...(rejected === 1 ? {} : { threshold }),
    falseMatchRate: countFrom(different, from) / pairs,
    ...(rates.length > 0 ? { recall: mean(rates.map(({ matchRate }) => matchRate)) } : {}),
    misses: rates.filter(({ matchRate }) => matchRate < DEFAULT_HOLDING_RATE).sort((a, b) => a.matchRate - b.matchRate),
    ...(target > 0 && target * pairs < MIN_EXPECTED && { imagesNeeded: imagesFor(MIN_EXPECTED / target) }),
  };
}
