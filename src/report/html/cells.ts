import type { CaseResult, HasherResult, Outcome, Results } from "../../results/results.ts";
import { describeChange, FIGURE_LABELS, VERDICT_WORDS } from "../changes.ts";
import { describeChecks, outcomesOf } from "../verdict.ts";
import type { Cell } from "./view.ts";

const WORST_LISTED = 12;
const GRAVITY: Outcome[] = ["fail", "pass", "ungated"];

/** One for each case, however many tests name it. `grid` are indexes of fixtures. */
export function cellsOf(results: Results, name: string, hasher: HasherResult, grid: number[]): Cell[] {
  const outcomes = outcomesOf(results, name, hasher);
  const compared = results.comparisons.find((each) => each.hasher === name && each.against === undefined);
  const changes = new Map(compared?.cases.map((each) => [each.id, each.changes]));
  // A private run has no samples.
  const samples = new Map((results.private ? [] : hasher.samples).map(({ fixture, hashes }) => [fixture, hashes]));
  const columns = new Map<string, number[]>();
  for (const [column, { id }] of hasher.cases.entries()) columns.set(id, [...(columns.get(id) ?? []), column]);

  return [...columns].map(([id, same]) => {
    const { mean, min, matchRate, similarities } = hasher.cases[same[0]!]!;
    const checks = same.flatMap((column) => hasher.cases[column]!.checks);
    const outcome = GRAVITY.find((each) => same.some((column) => outcomes[column] === each))!;
    const failed = checks.filter(({ passed }) => !passed);
    const mustChange = (failed.length > 0 ? failed : checks).some(({ expect }) => expect === "max-similarity");
    return {
      case: id,
      outcome,
      limits: describeChecks(checks, outcome),
      mean,
      min,
      matchRate,
      changes: (changes.get(id) ?? []).map(({ figure, before, after, verdict }) => ({
        figure,
        before,
        after,
        verdict,
        text: `${FIGURE_LABELS[figure]} ${describeChange({ before, after })}`,
        word: VERDICT_WORDS[verdict],
      })),
      mustChange,
      worst: worstOf(similarities, mustChange).map((fixture) => {
        const { path } = results.fixtures[fixture]!;
        return { shots: [{ path }, { path, case: id }], similarity: similarities[fixture]!, apart: mustChange };
      }),
      grid: grid.map((fixture) => ({ similarity: similarities[fixture]!, hex: samples.get(fixture)?.[same[0]!] })),
    };
  });
}

/** Indexes, in one pass: sorting thousands of fixtures for every case would cost more than the rest of the report. */
function worstOf(similarities: CaseResult["similarities"], highest: boolean): number[] {
  const sign = highest ? -1 : 1;
  const worse = (a: number, b: number) => sign * similarities[a]! < sign * similarities[b]!;
  const worst: number[] = [];
  for (let fixture = 0; fixture < similarities.length; fixture++) {
    if (worst.length === WORST_LISTED && !worse(fixture, worst.at(-1)!)) continue;
    worst.splice(worst.findLastIndex((other) => !worse(fixture, other)) + 1, 0, fixture);
    worst.length = Math.min(worst.length, WORST_LISTED);
  }
  return worst;
}
