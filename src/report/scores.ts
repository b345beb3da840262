import Papa from "papaparse";
import { meantToMatch } from "../checks/figures/cases.ts";
import { pairWeight } from "../checks/figures/roc.ts";
import type { Measurement } from "../measure/pair-counts.ts";
import { scanScores } from "../metrics/scan.ts";
import type { Results } from "../results/results.ts";
import { writeAtomically } from "../support/atomic-write.ts";

const BATCH = 10_000;

/** Every score of a run as CSV. The pairs are scored again as they are written, so memory does not grow with them. */
export function writeScores(file: string, names: string[], results: Results, measurement: Measurement): void {
  writeAtomically([[file, (append) => streamScores(append, names, results, measurement)]]);
}

function streamScores(
  append: (text: string) => void,
  names: string[],
  { hashers, fixtures }: Results,
  measurement: Measurement,
): void {
  const rows: (string | number)[][] = [["hasher", "kind", "case", "a", "b", "similarity", "weight"]];
  const flush = () => {
    if (rows.length > 0) append(`${Papa.unparse(rows.splice(0), { escapeFormulae: true, newline: "\n" })}\n`);
  };
  const add = (...row: (string | number)[]) => rows.push(row) >= BATCH && flush();

  const { members, itemOf, images } = measurement;
  const items = new Set(members.map((row) => itemOf[row])).size;
  for (const [index, name] of names.entries()) {
    const { cases, distinct, pairs } = hashers[name]!;
    const matching = new Set(meantToMatch(cases).map(({ id }) => id));
    for (const { id, similarities } of new Map(cases.map((each) => [each.id, each])).values()) {
      for (const [fixture, score] of similarities.entries())
        add(name, matching.has(id) ? "copy" : "must-change", id, fixtures[fixture]!.path, "", score, 1);
    }
    for (const { a, b, expect, similarity } of pairs) add(name, `must-${expect}`, "", a, b, similarity, 1);
    const weight = pairWeight(matching.size * fixtures.length, distinct?.pairs ?? 1, items) || 1;
    scanScores({
      references: members.map((row) => measurement.hashers[index]!.originals[row]!),
      floor: () => -1,
      see(first, second, score) {
        const [a, b] = [members[first]!, members[second]!];
        add(name, itemOf[a] === itemOf[b] ? "same" : "different", "", images[a]!.path, images[b]!.path, score, weight);
      },
    });
  }
  flush();
}
