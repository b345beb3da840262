// How often `max-slowdown: 1.2` fails equally fast hashers, and how often it catches one that does twice the work.
//   npx tsx scripts/bundle.ts build && npx tsx bench/calibrate-timing.ts [RUNS]

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { median } from "es-toolkit";
import { markdownTable } from "markdown-table";
import type { Results } from "../src/results/results.ts";

const runs = Number(process.argv[2] ?? 20);
const folder = mkdtempSync(join(tmpdir(), "hashproof-timing-"));

/** Digests the pixels `passes` times, which takes the processor's time in proportion. */
const MODULE = `import { createHash } from "node:crypto";
export default ({ data }, { passes }) => {
  const hash = createHash("md5");
  for (let pass = 0; pass < passes; pass++) hash.update(data);
  return hash.digest("hex");
};`;
const digests = (passes: number, side: string) => ({ type: "module", path: "hash.mjs", options: { passes, side } });
const model = (side: string) => ({
  type: "onnx",
  model: resolve("fixtures/models/mobilenetv3-small.onnx"),
  input: { size: 224, mean: side === "old" ? 0.5 : 0.45, std: 0.25 },
  threshold: 0.9,
});
const PAIRS = {
  "PDQ and itself": [{ type: "pdq" }, { type: "pdq" }],
  "MobileNetV3 and itself": [model("old"), model("new")],
  "A module and itself": [digests(4, "old"), digests(4, "new")],
  "A module that does twice the work": [digests(4, "old"), digests(8, "new")],
};

const names = Object.keys(PAIRS);
const hashers = Object.entries(PAIRS).flatMap(([name, [old, now]]) => [
  [`${name}, old`, old],
  [name, now],
]);
const against = Object.fromEntries(names.map((name) => [name, `${name}, old`]));
const spec = {
  fixtures: resolve("fixtures/photos"),
  hashers: Object.fromEntries(hashers),
  regression: { against, "max-slowdown": 1.2 },
};
writeFileSync(join(folder, "hash.mjs"), MODULE);
writeFileSync(join(folder, "hashproof.yml"), JSON.stringify(spec));

const all = Array.from({ length: runs }, (): Results => {
  const args = [resolve("build/cli.js"), "run", "--no-pictures", "--out", "."];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  if (status === 2) throw new Error(stderr);
  return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
});
rmSync(folder, { recursive: true });

const rows = names.map((name) => {
  const outcomes = all.map(({ checks }) => checks!.find((each) => each.name === `max-slowdown against ${name}, old`)!);
  const timings = all.map((results) => results.timings!.find(({ hasher }) => hasher === name)!);
  const ratios = timings.flatMap(({ slowdown }) => slowdown?.ratio ?? []);
  return [
    name,
    ...["pass", "inconclusive", "fail"].map(
      (wanted) => `${outcomes.filter(({ outcome }) => outcome === wanted).length}`,
    ),
    `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    `${median(timings.map(({ rounds = [] }) => rounds.length))}`,
  ];
});
console.log(markdownTable([["Hashers", "Passed", "Not conclusive", "Failed", "Ratios", "Median rounds"], ...rows]));
