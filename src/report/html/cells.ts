import { SEPARATOR } from "../../metrics/sets.ts";
import { asName, message } from "../../support/message.ts";
import { describeChange } from "../changes.ts";
import { FIGURE_LABELS } from "../labels.ts";
import type { Report } from "../report.ts";
import { faultOf } from "./cell-fault.ts";
import type { Cell } from "./view.ts";

const WORST_LISTED = 12;

/** Of an image's several hashes, the page draws the first. */
export const firstHash = (text: string) => text.split(SEPARATOR)[0]!;

/** One cell for each case, however many tests name it. `grid` holds the indexes of the fixtures in the grid. */
export function cellsOf({ results, summaries }: Report, name: string, grid: number[]): Cell[] {
  const hasher = results.hashers[name]!;
  // The comparison with the baseline comes first, if there is one.
  const compared = results.comparisons.find((each) => each.hasher === name);
  const from = compared?.against === undefined ? "the baseline" : asName(compared.against);
  const changes = new Map(compared?.cases.map((each) => [each.id, each.changes]));
  // A private run has no samples.
  const samples = new Map((results.private ? [] : hasher.samples).map(({ fixture, hashes }) => [fixture, hashes]));
  const columns = new Map(hasher.cases.map(({ id }, column) => [id, column]));

  return summaries.get(name)!.cases.map((each) => {
    const { id, outcome, limits, mean, min, matchRate, similarities, mustDiffer = false } = each;
    const failed = each.checks.filter(({ passed }) => !passed);
    const worstIsHighest = failed.length > 0 ? failed.some(({ expect }) => expect === "max-similarity") : mustDiffer;
    return {
      case: id,
      outcome,
      limits,
      fault: outcome === "fail" ? faultOf(each, hasher.curves, changes.get(id) ?? []) : undefined,
      mean,
      min,
      matchRate,
      changes: (changes.get(id) ?? []).map(({ figure, before, after, verdict }) => {
        const text = message`From ${from}, ${FIGURE_LABELS[figure]} ${describeChange({ before, after })}`;
        return { figure, before, after, verdict, text };
      }),
      mustDiffer,
      worstIsHighest,
      worst: worstOf(similarities, worstIsHighest).map((fixture) => {
        const { path } = results.fixtures[fixture]!;
        return { images: [{ path }, { path, case: id }], similarity: similarities[fixture]!, mustDiffer };
      }),
      grid: grid.map((fixture) => ({
        similarity: similarities[fixture]!,
        hex: firstHash(samples.get(fixture)?.[columns.get(id)!] ?? "") || undefined,
      })),
    };
  });
}

/**
 * The indexes of the worst fixtures, worst first. They are selected in one pass, because sorting thousands of fixtures
 * for every case would cost more than the rest of the report.
 */
function worstOf(similarities: number[], highest: boolean): number[] {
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
