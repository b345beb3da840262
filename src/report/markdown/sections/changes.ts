import { comparedHashers } from "../../../checks/words.ts";
import type { Results } from "../../../results/results.ts";
import type { Message } from "../../../support/message.ts";
import { count } from "../../../support/text.ts";
import {
  byUrgency,
  describeComparison,
  describeDifferences,
  type Movement,
  movementsOf,
  VERDICT_WORDS,
} from "../../changes.ts";
import { folded, list, type Row, table } from "../blocks.ts";
import { code, prose } from "../escape.ts";

const HEADER = ["Hasher", "Case", "Figure", "Change", "", ""];
const UNFOLDED = 15;

export function changesSection(results: Results, most: number): string[] {
  const { comparisons, baseline } = results;
  if (comparisons.length === 0 && !baseline) return [];
  const sentences = [
    ...comparisons.map((each) => describeComparison(each, results)),
    ...(baseline ? describeDifferences(baseline) : []),
  ];
  const movements = comparisons
    .flatMap((each) => movementsOf(each).map((movement) => ({ ...movement, who: comparedHashers(each) })))
    .sort(byUrgency);
  const isMinor = ({ id, verdict }: Movement) => verdict === "same" || (id !== undefined && verdict === "unclear");
  const shown = movements.filter((each) => !isMinor(each)).slice(0, UNFOLDED);
  const rest = movements.filter((each) => !shown.includes(each));
  const summary = rest.every(isMinor)
    ? `${count(rest.length, "change")} within the tolerance or not conclusive`
    : count(rest.length, "more change");
  return [
    "### What changed",
    list(sentences, most),
    table(HEADER, shown.map(rowOf), most),
    folded(summary, table(HEADER, rest.map(rowOf), most)),
  ];
}

function rowOf({ who, id, figure, text, verdict, amount }: Movement & { who: Message }): Row {
  const word = verdict === "worse" ? `**${VERDICT_WORDS[verdict]}**` : VERDICT_WORDS[verdict];
  return { cells: [prose(who), id === undefined ? "overall" : code(id), figure, text, bar(amount ?? 0), word] };
}

/** One block for two points, up to ten. */
function bar(amount: number): string {
  return "▮".repeat(Math.min(10, Math.round(Math.abs(amount) * 50)));
}
