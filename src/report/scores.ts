import Papa from "papaparse";
import type { Figures } from "../checks/define.ts";
import { meantToMatch } from "../checks/figures/cases.ts";
import { pairWeight } from "../checks/figures/roc.ts";
import type { NamedLabels } from "../dataset/labelled/labels.ts";
import type { Counts } from "../measure/counts.ts";
import { scanScores } from "../metrics/pairs.ts";
import { writeAtomically } from "../support/atomic-write.ts";

const BATCH = 10_000;

/** Every score of a run as CSV. The pairs are scored again as they are written, so memory does not grow with them. */
export function writeScores(file: string, figures: Figures, counts: Counts, datasets: NamedLabels[] = []): void {
  writeAtomically([[file, (append) => streamScores(append, figures, counts, datasets)]]);
}

function streamScores(
  append: (text: string) => void,
  { hashers, fixtures }: Figures,
  counts: Counts,
  datasets: NamedLabels[],
): void {
  const rows: (string | number)[][] = [["hasher", "kind", "case", "a", "b", "similarity", "weight"]];
  const flush = () => {
    if (rows.length > 0) append(`${Papa.unparse(rows.splice(0), { escapeFormulae: true, newline: "\n" })}\n`);
  };
  const add = (...row: (string | number)[]) => rows.push(row) >= BATCH && flush();

  const { members, groupOf, items } = counts;
  const groups = new Set(members.map((id) => groupOf[id])).size;
  for (const { name, originals } of counts.hashers.filter(({ side }) => !side)) {
    const { cases, distinct, pairs } = hashers[name]!;
    const matching = new Set(meantToMatch(cases).map(({ id }) => id));
    for (const { id, similarities } of new Map(cases.map((each) => [each.id, each])).values()) {
      for (const [fixture, score] of similarities.entries())
        add(name, matching.has(id) ? "copy" : "must-change", id, fixtures[fixture]!.path, "", score, 1);
    }
    for (const { a, b, expect, similarity } of pairs) add(name, `must-${expect}`, "", a, b, similarity, 1);
    const weight = pairWeight(matching.size * fixtures.length, distinct?.pairs ?? 1, groups) || 1;
    scanScores({
      references: members.map((id) => originals[id]!),
      floor: () => -1,
      onScore(first, second, score) {
        const [a, b] = [members[first]!, members[second]!];
        add(name, groupOf[a] === groupOf[b] ? "same" : "different", "", items[a]!.path, items[b]!.path, score, weight);
      },
    });
    for (const { name: dataset, queries, references } of datasets) {
      const asking = queries ?? references.map(({ image, label }) => ({ image, labels: [label] }));
      scanScores({
        queries: queries?.map(({ image }) => originals[image]!),
        references: references.map(({ image }) => originals[image]!),
        floor: () => -1,
        onScore(query, reference, score) {
          const [{ image: a, labels }, { image: b, label }] = [asking[query]!, references[reference]!];
          add(
            name,
            labels.includes(label) ? "dataset-copy" : "dataset-different",
            dataset,
            items[a]!.path,
            items[b]!.path,
            score,
            1,
          );
        },
      });
    }
  }
  flush();
}
