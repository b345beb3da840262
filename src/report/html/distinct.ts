import { meanBy } from "es-toolkit";
import { meantToMatch } from "../../checks/figures/cases.ts";
import { pairName } from "../../checks/kinds/listed-pairs.ts";
import { describeDistinct } from "../../checks/words.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { HasherResult } from "../../results/results.ts";
import { roundedPercent } from "../../support/text.ts";
import { adviceOf } from "../advice.ts";
import { describeCost, describeFindings } from "../false-matches.ts";
import { SYNTHETIC_ONLY } from "../labels.ts";
import { termExplainer } from "../terms.ts";
import type { DistinctView, Example, HasherView } from "./view.ts";

const FIGURES = [
  ["auc", "AUC"],
  ["equalErrorRate", "Equal-error rate"],
  ["averagePrecision", "µAP"],
  ["separation", "Separation"],
] as const;

export function pairExample(pair: { a: string; b: string; similarity: number; case?: string }): Example {
  const { a, b, similarity } = pair;
  return { images: [{ path: a, case: pair.case }, { path: b }], similarity, mustDiffer: true };
}

export function distinctOf(name: string, hasher: HasherResult, outcome: CheckOutcome): DistinctView | undefined {
  const { distinct } = hasher;
  if (!distinct) return undefined;
  const { falseMatches, histograms, closest, misidentified } = distinct;
  const matching = meantToMatch(hasher.cases);
  const advice = adviceOf(name, hasher);
  return {
    outcome,
    text: describeDistinct(hasher),
    falseMatches,
    copiesFound: matching.length > 0 ? meanBy(matching, ({ matchRate }) => matchRate) : undefined,
    cost: describeCost(name, { ...hasher, distinct }),
    sentences: [
      ...(advice ? [advice.sentence] : []),
      ...describeFindings(name, hasher),
      ...(matching.length > 0 ? [[SYNTHETIC_ONLY]] : []),
    ],
    figures: FIGURES.flatMap(([key, label]) =>
      distinct[key] === undefined ? [] : [[label, roundedPercent(distinct[key]), termExplainer()(label)]],
    ),
    advised: advice?.offer,
    histograms,
    closest: closest.map(pairExample),
    misidentified: misidentified?.examples.map(pairExample) ?? [],
  };
}

/** The spec's `pairs`, the failed ones first. */
export function listedOf({ pairs }: HasherResult): HasherView["listed"] {
  return pairs
    .toSorted((a, b) => Number(a.passed) - Number(b.passed))
    .map((pair) => ({
      ...pairExample(pair),
      mustDiffer: pair.expect === "differ",
      outcome: pair.passed ? "pass" : "fail",
      check: pairName(pair),
      text: `must ${pair.expect}`,
    }));
}
