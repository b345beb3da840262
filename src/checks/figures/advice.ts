import { mean } from "es-toolkit";
import { COSINE_STEPS } from "../../metrics/hash.ts";
import type { Advice } from "../../results/distinct.ts";
import { countFrom, cutOff, type Histogram } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
import { DEFAULT_HOLDING_RATE } from "./curves.ts";
import { imagesFor } from "./interval.ts";

/** A rate at which fewer matches than this are due among the pairs cannot be told from one many times as high. */
const FEWEST_DUE = 3;

/** The loosest threshold that keeps false matches within `target`. `bits` is absent for cosines. */
export function advise(
  different: Histogram,
  cases: Pick<CaseResult, "id" | "similarities">[],
  target: number,
  bits?: number,
): Advice {
  const pairs = countFrom(different);
  const rejected = cutOff(different, target * pairs);
  const steps = bits ?? COSINE_STEPS;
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
    ...(target > 0 && target * pairs < FEWEST_DUE ? { imagesNeeded: imagesFor(FEWEST_DUE / target) } : {}),
  };
}
