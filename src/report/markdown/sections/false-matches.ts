import type { Results } from "../../../results/results.ts";
import { roundedPercent } from "../../../support/text.ts";
import { adviceOf } from "../../advice.ts";
import { describeCost, describeFindings, describeMisses, describeRanking, rankByRecall } from "../../false-matches.ts";
import { SYNTHETIC_ONLY } from "../../labels.ts";
import { collapsed, list, table } from "../blocks.ts";
import { code, prose } from "../escape.ts";

const HEADER = ["Hasher", "Recall:", "Would miss", "AUC:", "Equal error:", "µAP:"];

export function falseMatchSection(results: Results, maxRows: number): string[] {
  const hashers = rankByRecall(results.hashers);
  const [first] = hashers;
  if (!first) return [];
  const rows = hashers.map(([name, { distinct }]) => {
    const { advice, auc, equalErrorRate, averagePrecision } = distinct;
    const misses = advice.recall === undefined ? "" : prose(describeMisses(advice));
    const figures = [auc, equalErrorRate, averagePrecision].map(roundedPercent);
    return { cells: [code(name), roundedPercent(advice.recall), misses, ...figures] };
  });
  const costs = hashers.map(([name, hasher]) => describeCost(name, hasher));
  const findings = hashers.flatMap(([name, hasher]) => describeFindings(name, hasher));
  const advice = hashers.flatMap(([name, hasher]) => adviceOf(name, hasher) ?? []).map(({ sentence }) => sentence);
  const ranking = [describeRanking(first[1].distinct.advice), table(HEADER, rows, maxRows)];
  const isRanked = hashers.some(([, { distinct }]) => distinct.auc !== undefined);
  const details = [...(isRanked ? [SYNTHETIC_ONLY] : []), ...ranking, list([...advice, ...findings], maxRows)];
  return [list(costs, maxRows), collapsed("Thresholds and false matches", details.join("\n\n"))];
}
