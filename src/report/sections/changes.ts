import type { Results } from "../../results/results.ts";
import { count } from "../../text.ts";
import { folded, list, type Row, table } from "../blocks.ts";
import { describeComparison, describeDifferences, type Movement, movementsOf, VERDICT_WORDS } from "../changes.ts";
import { code } from "../escape.ts";

const HEADER = ["Hasher", "Case", "Figure", "Change", "", ""];

export function changesSection(results: Results, most: number): string[] {
  const { comparisons, baseline } = results;
  if (comparisons.length === 0 && !baseline) return [];
  const sentences = [
    ...comparisons.map((each) => describeComparison(each, results)),
    ...(baseline ? describeDifferences(baseline) : []),
  ];
  const movements = comparisons.flatMap((each) =>
    movementsOf(each).map((movement) => ({ ...movement, hasher: each.hasher })),
  );
  const inconclusive = ({ id, verdict }: Movement) => id !== undefined && verdict === "unclear";
  const rest = movements.filter(inconclusive).map(rowOf);
  return [
    "### What changed",
    list(sentences, most),
    table(HEADER, movements.filter((each) => !inconclusive(each)).map(rowOf), Math.min(most, 15)),
    folded(`${count(rest.length, "change")} past the tolerance, but not conclusive`, table(HEADER, rest, most)),
  ];
}

function rowOf({ hasher, id, figure, text, verdict, amount }: Movement & { hasher: string }): Row {
  const word = verdict === "worse" ? `**${VERDICT_WORDS[verdict]}**` : VERDICT_WORDS[verdict];
  return {
    important: verdict === "worse" || id === undefined,
    cells: [code(hasher), id === undefined ? "overall" : code(id), figure, text, bar(amount ?? 0), word],
  };
}

/** One block for two points, up to ten. */
function bar(amount: number): string {
  return "▮".repeat(Math.min(10, Math.round(Math.abs(amount) * 50)));
}
