// Fills the tables of docs/neuralhash-study.md from runs of examples/neuralhash-study: PAGE RESULTS.json...
import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { mean } from "es-toolkit";
import { markdownTable } from "markdown-table";
import { similarity } from "../src/metrics/hash.ts";
import type { CaseResult, HasherResult, Results } from "../src/results/results.ts";
import { percent } from "../src/support/text.ts";

const [page, ...files] = process.argv.slice(2);
if (!page || files.length === 0) throw new Error("Give the page, and then one or more results.json.");
const runs: Results[] = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
if (new Set(runs.map(({ fixtures }) => JSON.stringify(fixtures))).size > 1) throw new Error("The fixtures differ.");
const names = runs.flatMap((run) => Object.keys(run.hashers));
const hashers = runs.flatMap((run) => Object.values(run.hashers));
const { cases } = hashers[0]!;

/** After a heading, the original and an unrelated hash come the effects, in the order of the preset's first cases. */
const published = readFileSync(new URL("../test/golden/neuralhash-study.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(3)
  .map((line) => line.split("\t"))
  .map(([effect, , share]) => ({ effect: effect!, share: Number(share) / 100 }));

const table = (headings: string[], rows: string[][]) => markdownTable([[...headings, ...names], ...rows]);
const row = (labels: string[], cell: (hasher: HasherResult) => string) => [...labels, ...hashers.map(cell)];
const share = (value: number) => percent(value, 1);
const resultOf = (hasher: HasherResult, { id }: CaseResult) => hasher.cases.find((other) => other.id === id)!;

function caseRow(labels: string[], edit: CaseResult): string[] {
  return row([...labels, `\`${edit.id}\``], (hasher) => {
    const { mean, matchRate } = resultOf(hasher, edit);
    return `${share(mean)} (${percent(matchRate, 0)})`;
  });
}

function ofTest(name: string): string {
  const edits = cases.filter(({ test }) => test === name);
  if (edits.length === 0) throw new Error(`The results have no test "${name}".`);
  return table(
    ["Case"],
    edits.map((edit) => caseRow([], edit)),
  );
}

function effects(): string {
  const edits = cases.slice(0, published.length);
  const means = (hasher: HasherResult) => edits.map((edit) => resultOf(hasher, edit).mean);
  return table(
    ["The study's effect", "Study", "Our case"],
    [
      ...published.map((study, index) => caseRow([study.effect, share(study.share)], edits[index]!)),
      row(["Mean", share(mean(published.map((study) => study.share))), ""], (hasher) => share(mean(means(hasher)))),
    ],
  );
}

/** The similarities of the pairs of originals that share a folder, or that do not. */
function pairs({ originals, length: bits }: HasherResult, sameFolder: boolean): number[] {
  const folders = runs[0]!.fixtures.map(({ path }) => posix.dirname(path));
  return originals.flatMap((a, first) =>
    originals
      .filter((_, second) => second < first && (folders[first] === folders[second]) === sameFolder)
      .map((b) => similarity({ bits, hex: a }, { bits, hex: b })),
  );
}

function lookAlikes(): string {
  const rows = [true, false].flatMap((same) => {
    const label = `${pairs(hashers[0]!, same).length} pairs ${same ? "within a category" : "across categories"}`;
    return [
      row([`${label}: mean`], (hasher) => share(mean(pairs(hasher, same)))),
      row([`${label}: closest`], (hasher) => share(Math.max(...pairs(hasher, same)))),
    ];
  });
  return table(["Different photos"], rows);
}

function scale(): string {
  const copies = (hasher: HasherResult) => hasher.cases.flatMap(({ similarities }) => similarities);
  const portion = (values: number[], counts: (value: number) => boolean) =>
    share(values.filter(counts).length / values.length);
  return table(
    ["Measure"],
    [
      row(["Default threshold"], ({ threshold }) => share(threshold)),
      row(["Edited copies that it misses"], (hasher) => portion(copies(hasher), (value) => value < hasher.threshold)),
      row(["False matches"], ({ distinct }) => `${distinct!.falseMatches} of ${distinct!.pairs}`),
      row(["95% bound on their rate"], ({ distinct }) => percent(distinct!.rateUpperBound)),
      row(["Copies no closer than the closest different pair"], (hasher) =>
        portion(copies(hasher), (value) => value <= hasher.distinct!.max),
      ),
    ],
  );
}

const summaries: Record<string, () => string> = { effects, "look-alikes": lookAlikes, scale };

writeFileSync(
  page,
  readFileSync(page, "utf8").replace(
    /(<!-- measured: (.+) -->\n)[\s\S]*?(<!-- \/measured -->)/g,
    (_, open, name, close) => `${open}${summaries[name]?.() ?? ofTest(name)}\n${close}`,
  ),
);
