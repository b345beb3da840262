// How often a dataset's intervals hold the true figure, and how often its comparison fails a change.
//   npx tsx bench/calibrate-datasets.ts [RUNS]

import { meanBy, range } from "es-toolkit";
import { markdownTable } from "markdown-table";
import { DATASET_FIGURES } from "../src/results/datasets.ts";
import type { Results } from "../src/results/results.ts";
import { percent } from "../src/support/text.ts";
import { type Shape, simulate } from "./simulated-dataset.ts";

const runs = Number(process.argv[2] ?? 400);

const SHAPES: Record<string, Shape> = {
  "20 clusters": { groups: 20, copies: 4, distractors: 0, queries: false },
  "100 clusters": { groups: 100, copies: 4, distractors: 0, queries: false },
  "50 queries, 250 references": { groups: 50, copies: 1, distractors: 200, queries: true },
  "300 queries, 600 references": { groups: 300, copies: 1, distractors: 300, queries: true },
};
/** An equally good hasher with other random errors, and one whose copies have half as much noise again. */
const CHANGES = { "Equal hasher fails": 1, "Worse hasher fails": 1.5 };
const FIGURES = [...DATASET_FIGURES, "falseMatchRate"] as const;

const figuresOf = (results: Results) => results.hashers.h!.datasets!.d!;
const shareOf = <Each>(all: Each[], test: (each: Each) => boolean) => percent(all.filter(test).length / all.length, 1);

const rows = Object.entries(SHAPES).map(([name, shape]) => {
  const baselines = range(runs).map((seed) => simulate({ ...shape, seed }));
  const measured = baselines.map(figuresOf);
  const coverage = FIGURES.map((figure) => {
    const truth = meanBy(measured, (each) => each[figure]);
    return shareOf(measured, ({ intervals }) => intervals[figure].low <= truth && truth <= intervals[figure].high);
  });
  const changes = Object.values(CHANGES).map((noise) =>
    baselines.map((baseline, seed) => simulate({ ...shape, seed, hasherSeed: 1, noise, baseline })),
  );
  const failing = changes.map((all) =>
    shareOf(all, ({ failures }) => failures.some(({ kind }) => kind !== "distinct")),
  );
  const recalls = [measured, changes.at(-1)!.map(figuresOf)].map((all) =>
    percent(
      meanBy(all, ({ recall }) => recall),
      0,
    ),
  );
  return [name, ...coverage, ...failing, recalls.join(" → ")];
});
const header = ["Dataset", "Recall", "µAP", "At 90% precision", "At rank 1", "False matches", ...Object.keys(CHANGES)];
console.log(markdownTable([[...header, "Its recall"], ...rows], { alignDelimiters: false }));
