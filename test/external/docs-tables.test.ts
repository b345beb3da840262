// The examples and measured figures that stand in the docs' tables and quotes, outside code blocks.
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { DATA } from "../support/external.ts";
import { echoModel } from "../support/onnx.ts";
import { rowsUnder, textOf } from "../support/pages.ts";
import { folderWith, runIn } from "../support/workspace.ts";
import { findsTheChange, proposal } from "./docs/ci.ts";
import { specRuns } from "./docs/specs.ts";

const onCorpus = (spec) => runIn(folderWith({ "hashproof.yml": { ...spec, fixtures: join(DATA, "corpus") } }));

test("each `input` in docs/onnx.md runs", async () => {
  const model = { type: "onnx", model: "echo.onnx", pooling: "mean", features: "first", threshold: 0.9 };
  const entries = rowsUnder("docs/onnx.md", "Python").map(([, input]) => [
    input,
    { ...model, input: { mean: 0.5, std: 0.5, ...(!input.includes("size") && { size: 224 }), ...parse(input) } },
  ]);
  const { hashers } = await specRuns(JSON.stringify({ hashers: Object.fromEntries(entries) }), {
    "echo.onnx": echoModel([1, 3, "height", "width"]),
  });
  expect(Object.keys(hashers)).toHaveLength(entries.length);
});

/** Each system's variables on one of two machines. GitLab counts them from 1, and the others from 0. */
const MACHINES = {
  "GitLab CI": "CI_NODE_INDEX=$((i + 1)) CI_NODE_TOTAL=2",
  CircleCI: "CIRCLE_NODE_INDEX=$i CIRCLE_NODE_TOTAL=2",
  Buildkite: "BUILDKITE_PARALLEL_JOB=$i BUILDKITE_PARALLEL_JOB_COUNT=2",
};

test.each(rowsUnder("docs/other-ci.md", "System"))(
  "the row for %s in docs/other-ci.md gives a base and shards that merge",
  (system, against, shard) => {
    const { origin, base } = proposal();
    const script = `git update-ref refs/remotes/origin/main main
for i in 0 1; do ${MACHINES[system]}; hashproof run --against "${against}" --shard "${shard}" --out shards/$i; done
hashproof merge shards`;
    return findsTheChange(script, origin, { CI_MERGE_REQUEST_DIFF_BASE_SHA: base });
  },
);

test("the default thresholds in docs/hashers.md give its false matches", async () => {
  const page = "docs/hashers.md";
  const defaults = rowsUnder(page, "Bits that may differ").filter((row) => row[3]);
  const shown = [
    ...defaults.map(([name, threshold, , matches]) => ({ entry: { type: name.split(",")[0] }, threshold, matches })),
    ...rowsUnder(page, "At size: 16").flatMap(([type, small, large]) => [
      { entry: { type, size: 4 }, matches: small },
      { entry: { type, size: 16 }, matches: large },
    ]),
  ];
  const { results } = await onCorpus({ hashers: Object.fromEntries(shown.map(({ entry }, at) => [`h${at}`, entry])) });
  for (const [at, { entry, threshold, matches }] of shown.entries()) {
    const hasher = results.hashers[`h${at}`];
    expect(hasher.distinct, JSON.stringify(entry)).toMatchObject({ falseMatches: Number(matches), pairs: 27_966 });
    if (threshold)
      expect(hasher.threshold).toBe(
        threshold
          .split("/")
          .map(Number)
          .reduce((a, b) => a / b),
      );
  }
});

test("the sentence that docs/false-matches.md quotes is the comment's", async () => {
  const { summary } = await onCorpus({
    hashers: { phash: { type: "phash" } },
    tests: parse(textOf(join(DATA, "../workloads/classic.yml"))).tests,
    distinct: { "target-false-match-rate": 0.001, scale: { database: 1e6, queries: 1e9 } },
  });
  const [quoted] = /(^> .*\n)+/m.exec(textOf("docs/false-matches.md"));
  expect(summary).toContain(quoted.replace(/\n?^> /gm, " ").trim());
});
