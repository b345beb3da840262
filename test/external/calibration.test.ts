import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { lengthOf, unfolded } from "../support/comment.ts";
import { DATA, python } from "../support/external.ts";
import { kindsOf } from "../support/made-up-run.ts";
import { folderWith, runIn } from "../support/workspace.ts";

const workload = parse(readFileSync(join(DATA, "../workloads/neural.yml"), "utf8"));
const model = (name) => join(DATA, "models", `mobilenet-v1-025${name}.onnx`);
const neural = (name = "") => ({
  ...workload.hashers.neural,
  model: model(name),
  projection: { file: join(DATA, "models/projection-96x256.npy") },
});
const run = (spec, ...args) =>
  runIn(folderWith({ "hashproof.yml": { fixtures: join(DATA, "photos"), ...spec } }), args);

/** The cells of a bench script's table. */
function table(...args) {
  const output = execFileSync(process.execPath, ["--import", "tsx", ...args], { encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .slice(2)
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

test("the same model passes; a collapsed one fails on separation and compatibility; a quantised one on compatibility", async () => {
  const spec = (name) => ({ hashers: { neural: neural(name) }, tests: workload.tests });
  const baseline = join((await run(spec())).out, "results.json");
  const [same, collapsed, quantised] = await Promise.all(
    ["", "-collapsed", "-quantised"].map((name) => run(spec(name), "--baseline", baseline)),
  );
  expect(same.status).toBe(0);
  expect(kindsOf(collapsed.results)).toEqual(["compatibility", "separation"]);
  expect(collapsed.summary).not.toContain("better");
  expect(kindsOf(quantised.results)).toEqual(["compatibility"]);
  expect(quantised.results.comparisons[0].compatibility.drifted).toBe(2);
});

test("a collapsed model is caught by cosine too", async () => {
  const entry = (name) => ({ ...neural(name), projection: undefined, threshold: 0.9 });
  const { results, summary } = await run({
    hashers: { v1: entry(""), v2: entry("-collapsed") },
    tests: workload.tests,
    regression: { against: { v2: "v1" }, compatible: false },
  });
  expect(kindsOf(results)).toContain("separation");
  expect(summary).not.toContain("better");
});

test("over 1,000 pairs of equally good hashers, at most 5% raise a false alarm and at least 90% of falls are caught", () => {
  const rows = table("bench/calibrate-gate.ts", model(""));
  expect(rows).toHaveLength(5);
  for (const [name, share] of rows)
    expect(Number.parseFloat(share), name).toSatisfy((value) => (name.endsWith("caught") ? value >= 90 : value <= 5));
});

test("from 60 photos, the upper bound holds the corpus's rate in 95% of draws, and is within five times it", async () => {
  const hashers = {
    ...Object.fromEntries(["ahash", "dhash", "phash", "whash"].map((type) => [type, { type }])),
    mobilenet: neural(),
  };
  const { out } = await run({ fixtures: join(DATA, "corpus"), hashers });
  const rows = table("bench/calibrate-bound.ts", join(out, "results.json"));
  expect(rows).toHaveLength(15);
  for (const [name, threshold, , holds, , ratio] of rows) {
    expect(Number.parseFloat(holds), `${name} ${threshold}`).toBeGreaterThanOrEqual(95);
    if (ratio) expect(Number.parseFloat(ratio), `${name} ${threshold}`).toBeLessThanOrEqual(5);
  }
});

test("scikit-learn gives our metrics from the exported scores", async () => {
  const file = join(folderWith(), "scores.csv");
  const hashers = { ahash: { type: "ahash" }, cosine: { ...neural(), projection: undefined, threshold: 0.9 } };
  const { results } = await run({ hashers, tests: workload.tests }, "--scores", file);
  const script = `
import csv, json, sys, numpy as np
from sklearn.metrics import average_precision_score, roc_auc_score, roc_curve
rows = [row for row in csv.DictReader(open(sys.argv[1])) if row["hasher"] == sys.argv[2]]
labels = np.array([row["kind"] == "copy" for row in rows])
scores, weights = (np.array([float(row[key]) for row in rows]) for key in ("similarity", "weight"))
alarms, hits, _ = roc_curve(labels, scores, drop_intermediate=False)
untied = scores - labels * np.arange(1, len(rows) + 1) * 1e-10
print(json.dumps([roc_auc_score(labels, scores), np.interp(0, alarms + hits - 1, alarms), average_precision_score(labels, untied, sample_weight=weights), hits[alarms <= 0.01].max()]))`;
  for (const [name, { distinct }] of Object.entries(results.hashers)) {
    const expected = JSON.parse(python("-c", script, file, name));
    expect([distinct.auc, distinct.equalErrorRate, distinct.averagePrecision, distinct.advice.recall]).toEqual(
      expected.map((value) => expect.closeTo(value, 9)),
    );
  }
});

test("the comment on a collapsed model under the everyday preset is one finding of at most 15 lines and 150 words", async () => {
  const spec = (name) => ({
    hashers: { neural: { ...neural(name), version: name ? "int8" : "float32" } },
    tests: [{ preset: "everyday" }],
  });
  const baseline = join((await run(spec(""), "--no-pictures")).out, "results.json");
  const { summary } = await run(spec("-collapsed"), "--no-pictures", "--baseline", baseline);
  expect(unfolded(summary).match(/^\*\*.*?\*\*/gm)).toEqual([
    expect.stringMatching(/`float32` → `int8`.*different images/),
  ]);
  expect(lengthOf(summary).lines).toBeLessThanOrEqual(15);
  expect(lengthOf(summary).words).toBeLessThanOrEqual(150);
});
