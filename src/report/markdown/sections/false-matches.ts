import type { Results } from "../../../results/results.ts";
import { roundedPercent } from "../../../support/text.ts";
import {
  describeCost,
  describeExtrapolation,
  describeFindings,
  describeMisses,
  describeTarget,
  ranked,
} from "../../false-matches.ts";
import { folded, list, table } from "../blocks.ts";
import { code, prose } from "../escape.ts";

export function falseMatchSection(results: Results, most: number): string[] {
  const hashers = ranked(results.hashers);
  const [first] = hashers;
  if (!first) return [];
  const rows = hashers.map(([name, { distinct }]) => ({
    cells: [
      code(name),
      roundedPercent(distinct.advice.recall),
      distinct.advice.threshold === undefined
        ? "none is strict enough"
        : code(`threshold: ${distinct.advice.threshold}`),
      distinct.advice.recall === undefined ? "" : prose(describeMisses(distinct.advice)),
      ...[distinct.auc, distinct.equalErrorRate, distinct.averagePrecision].map(roundedPercent),
    ],
  }));
  const { advice } = first[1].distinct;
  const details = [
    `Ranked at ${describeTarget(advice.target)}.${describeExtrapolation(advice)}`,
    table(["Hasher", "Recall:", "Line to commit", "Would miss", "AUC:", "Equal error:", "µAP:"], rows, most),
    list(
      hashers.flatMap(([name, hasher]) => describeFindings(name, hasher)),
      most,
    ),
  ];
  return [
    list(
      hashers.map(([name, hasher]) => describeCost(name, hasher)),
      most,
    ),
    folded("Thresholds and false matches", details.join("\n\n")),
  ];
}
