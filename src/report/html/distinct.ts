import { pairName } from "../../checks/kinds/listed-pairs.ts";
import { describeDistinct } from "../../checks/words.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { HasherResult } from "../../results/results.ts";
import { asCode, message } from "../../support/message.ts";
import { roundedPercent } from "../../support/text.ts";
import { FIGURE_LABELS } from "../changes.ts";
import {
  describeCost,
  describeExtrapolation,
  describeFindings,
  describeMisses,
  describeTarget,
} from "../false-matches.ts";
import type { DistinctView, Exhibit, HasherView } from "./view.ts";

const FIGURES = ["auc", "equalErrorRate", "averagePrecision", "separation"] as const;

function pairExhibit(pair: { a: string; b: string; similarity: number; case?: string }): Exhibit {
  return { shots: [{ path: pair.a, case: pair.case }, { path: pair.b }], similarity: pair.similarity, apart: true };
}

export function distinctOf(name: string, hasher: HasherResult, outcome: CheckOutcome): DistinctView | undefined {
  const { distinct } = hasher;
  if (!distinct) return undefined;
  const { advice, falseMatches, histograms, closest, misidentified } = distinct;
  const missed = advice.recall === undefined ? "" : message`, which would miss ${describeMisses(advice)}`;
  const remedy =
    advice.threshold === undefined
      ? "no threshold is strict enough"
      : message`set ${asCode(`threshold: ${advice.threshold}`)}${missed}`;
  return {
    outcome,
    text: describeDistinct(hasher),
    falseMatches,
    sentences: [
      describeCost(name, { ...hasher, distinct }),
      message`For ${describeTarget(advice.target)}, ${remedy}.${describeExtrapolation(advice)}`,
      ...describeFindings(name, hasher),
    ],
    figures: FIGURES.flatMap((key) =>
      distinct[key] === undefined ? [] : [[FIGURE_LABELS[key], roundedPercent(distinct[key])]],
    ),
    advised: advice.threshold,
    histograms,
    closest: closest.map(pairExhibit),
    misidentified: misidentified?.examples.map(pairExhibit) ?? [],
  };
}

/** The spec's `pairs`, the failed ones first. */
export function listedOf({ pairs }: HasherResult): HasherView["listed"] {
  return pairs
    .toSorted((a, b) => Number(a.passed) - Number(b.passed))
    .map((pair) => ({
      ...pairExhibit(pair),
      apart: pair.expect === "differ",
      outcome: pair.passed ? "pass" : "fail",
      check: pairName(pair),
      text: `must ${pair.expect}`,
    }));
}
