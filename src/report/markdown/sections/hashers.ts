import type { Outcome, Results } from "../../../results/results.ts";
import { count } from "../../../support/text.ts";
import { describeCurve, sparkline } from "../../curves.ts";
import { gatedCases, gravest } from "../../gates.ts";
import { share } from "../../share.ts";
import { describeDistinct, describeHasher } from "../../verdict.ts";
import { folded, outcomeRow, table } from "../blocks.ts";
import { code, codeTag } from "../escape.ts";

export function overview(results: Results, most: number): string {
  const rows = Object.entries(results.hashers).map(([name, hasher]) => {
    const outcomes = gatedCases(results, name, hasher).map(({ outcome }) => outcome);
    const failed = results.failures.some((failure) => failure.hasher === name);
    const others = hasher.checks.length + hasher.pairs.length > 0 ? "pass" : "ungated";
    const outcome = failed ? "fail" : gravest([...outcomes, hasher.distinct?.outcome, others]);
    const label = hasher.version === undefined ? code(name) : `${code(name)} ${code(hasher.version)}`;
    return outcomeRow(outcome, [label, describeHasher(hasher), tally(outcomes), describeDistinct(hasher)]);
  });
  return table(["", "Hasher", "Hash", "Cases", "Different images"], rows, most);
}

function tally(outcomes: Outcome[]): string {
  const words: Record<Outcome, string> = { fail: "failed", pass: "passed", ungated: "not gated" };
  const parts = Object.entries(words).flatMap(([outcome, word]) => {
    const amount = outcomes.filter((each) => each === outcome).length;
    return amount > 0 ? [`${amount} ${word}`] : [];
  });
  return parts.join(", ") || "none";
}

export function curveTable({ hashers }: Results, most: number): string {
  const rows = Object.entries(hashers).flatMap(([name, { curves }]) =>
    curves.map((curve) =>
      outcomeRow(curve.outcome, [code(name), code(curve.id), sparkline(curve), describeCurve(curve)]),
    ),
  );
  return table(["", "Hasher", "Range", "Match rate", "Breaking point"], rows, most);
}

export function caseDetails(results: Results, most: number): string[] {
  return Object.entries(results.hashers)
    .slice(0, most)
    .map(([name, hasher]) => {
      const rows = gatedCases(results, name, hasher).map(({ id, test, mean, min, matchRate, outcome, limits }) =>
        outcomeRow(outcome, [
          test === undefined ? "" : code(test),
          code(id),
          ...[mean, min, matchRate].map(share),
          limits,
        ]),
      );
      return folded(
        `${codeTag(name)}: ${count(rows.length, "case")}`,
        table(["", "Test", "Case", "Mean:", "Min:", "Match rate:", "Expected"], rows, most),
      );
    });
}
