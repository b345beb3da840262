import type { Results } from "../../../results/results.ts";
import { roundedPercent } from "../../../support/text.ts";
import { describeCost, describeFindings, describeMisses, describeRanking, rankByRecall } from "../../false-matches.ts";
import { collapsed, list, table } from "../blocks.ts";
import { code, prose } from "../escape.ts";

const HEADER = ["Hasher", "Recall:", "Line to commit", "Would miss", "AUC:", "Equal error:", "µAP:"];

export function falseMatchSection(results: Results, maxRows: number): string[] {
  const hashers = rankByRecall(results.hashers);
  const [first] = hashers;
  if (!first) return [];
  const rows = hashers.map(([name, { distinct }]) => {
    const { advice, auc, equalErrorRate, averagePrecision } = distinct;
    const setting = advice.threshold === undefined ? "none is strict enough" : code(`threshold: ${advice.threshold}`);
    const misses = advice.recall === undefined ? "" : prose(describeMisses(advice));
    const figures = [auc, equalErrorRate, averagePrecision].map(roundedPercent);
    return { cells: [code(name), roundedPercent(advice.recall), setting, misses, ...figures] };
  });
  const costs = hashers.map(([name, hasher]) => describeCost(name, hasher));
  const findings = hashers.flatMap(([name, hasher]) => describeFindings(name, hasher));
  const details = [describeRanking(first[1].distinct.advice), table(HEADER, rows, maxRows), list(findings, maxRows)];
  return [list(costs, maxRows), collapsed("Thresholds and false matches", details.join("\n\n"))];
}
