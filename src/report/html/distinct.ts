import { pairName } from "../../checks/figures/distinct-limits.ts";
import type { HasherResult, Results } from "../../results/results.ts";
import { FIGURE_LABELS } from "../changes.ts";
import {
  describeCost,
  describeExtrapolation,
  describeFindings,
  describeMisses,
  describeTarget,
} from "../false-matches.ts";
import { distinctOutcome } from "../gates.ts";
import { share } from "../share.ts";
import { describeDistinct } from "../verdict.ts";
import type { DistinctView, Exhibit, HasherView } from "./view.ts";

const FIGURES = ["auc", "equalErrorRate", "averagePrecision", "separation"] as const;

function pairExhibit(pair: { a: string; b: string; similarity: number; case?: string }): Exhibit {
  return { shots: [{ path: pair.a, case: pair.case }, { path: pair.b }], similarity: pair.similarity, apart: true };
}

export function distinctOf(results: Results, name: string, hasher: HasherResult): DistinctView | undefined {
  const { distinct } = hasher;
  if (!distinct) return undefined;
  const { advice, falseMatches, histograms, closest, misidentified } = distinct;
  const missed = advice.recall === undefined ? "" : `, which would miss ${describeMisses(advice)}`;
  const remedy =
    advice.threshold === undefined
      ? "no threshold is strict enough"
      : `set \`threshold: ${advice.threshold}\`${missed}`;
  return {
    outcome: distinctOutcome(results, name, hasher),
    text: describeDistinct(hasher),
    falseMatches,
    sentences: [
      describeCost(name, { ...hasher, distinct }),
      `For ${describeTarget(advice.target)}, ${remedy}. ${describeExtrapolation(advice)}`.trim(),
      ...describeFindings(name, hasher),
    ],
    figures: FIGURES.flatMap((key) =>
      distinct[key] === undefined ? [] : [[FIGURE_LABELS[key], share(distinct[key])]],
    ),
    advised: advice.threshold,
    histograms,
    closest: closest.map(pairExhibit),
    strays: misidentified?.examples.map(pairExhibit) ?? [],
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
