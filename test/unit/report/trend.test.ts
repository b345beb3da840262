import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lastPassed, readEntries, sourceOf } from "../../../src/baseline/history/folder.ts";
import { recordRun } from "../../../src/baseline/history/record.ts";
import { readHistory, readHistoryAround } from "../../../src/baseline/history/runs.ts";
import { summaryOf } from "../../../src/baseline/history/summary.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { sealResults } from "../../../src/privacy/sealed.ts";
import { trendInReport, trendsOf } from "../../../src/report/trend/points.ts";
import { renderTrend } from "../../../src/report/trend/table.ts";
import { figureCells } from "../../../src/report/trend/view.ts";
import { embeddingsSpec, judged, randomBits, randomEmbedding, wobble } from "../../support/made-up-run.ts";
import { folderWith } from "../../support/workspace.ts";

const testsOf = (...names) => names.map((transform) => ({ transform }));
/** Every copy is found, except after the edits in `misses`. */
const model = (fingerprint, tests = ["flip"], { misses = [], ...more } = {}) =>
  judged({
    fingerprint,
    fixtures: 12,
    spec: { tests: testsOf(...tests) },
    score: (_, id) => (misses.includes(id) ? 0.25 : 1),
    ...more,
  });

async function historyOf(...runs) {
  const folder = folderWith();
  for (const [at, run] of runs.entries()) await recordRun(folder, run, { commit: `c${at}`, date: new Date(at) });
  return folder;
}
const trendOf = async (...runs) => trendsOf(await readHistory(await historyOf(...runs)))[0].points;
const recalls = (points) => points.map((point) => figureCells(point)[0]);

test("recall at a false-match rate equals a count over all pairs", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, ofBits) => {
      const hashes = [...new Array(25).keys()].map((at) =>
        ofBits ? randomBits(`${seed} ${at}`) : randomEmbedding(`${seed} ${at}`, 8),
      );
      const scores = hashes.map((_, at) => Math.round(48 + 16 * wobble(seed, at)) / 64);
      const spec = { tests: testsOf("flip"), ...embeddingsSpec("h") };
      const results = judged({ spec, fixtures: 25, original: (at) => hashes[at], score: (at) => scores[at] });
      const pairs = hashes.flatMap((a, at) => hashes.slice(0, at).map((b) => similarity(a, b)));
      const foundAt = (rate, margin) =>
        scores.filter((score) => pairs.filter((pair) => pair >= score - margin).length <= rate * 300).length / 25;
      const { recall } = summaryOf(results).hashers[0].cases[0];
      for (const [at, rate] of [0.01, 0.001].entries()) {
        expect(recall[at]).toBeLessThanOrEqual(foundAt(rate, 0));
        expect(recall[at]).toBeGreaterThanOrEqual(foundAt(rate, ofBits ? 0 : 0.00102));
      }
    }),
    { numRuns: 6 },
  );
});

test("a harder test is no fall, and a worse model is", async () => {
  const harder = { misses: ["grayscale"] };
  const both = ["flip", "grayscale"];
  expect(await trendOf(model("a"), model("a", both, harder))).toMatchObject([{ runs: 2 }]);
  const points = await trendOf(model("a"), model("b", both, harder), model("c", both, { misses: both }));
  expect(recalls(points)).toEqual(["100.0%", "100.0%", "0.0% ▼"]);
  expect(points[1].notes).toEqual(["The tests changed.", "Shown on 1 of its 2 cases."]);
});

test("a fall on tests that an older run lacks is told", async () => {
  const both = ["flip", "grayscale"];
  const points = await trendOf(model("a"), model("b", both), model("c", both, { misses: ["grayscale"] }));
  expect(points[2].notes).toContain("On the 2 that it shares with b, recall went from 100.0% to 50.0%.");
});

test.each([
  ["other fixtures", "images", { fixtures: [...new Array(12).keys()].map((at) => at + 1) }],
  ["more extra images", "images", { extra: 3 }],
  ["a transform that gives other pixels", "tests", { signature: () => "new" }],
])("a run with %s is not compared", async (_, what, change) => {
  const runs = [model("a"), model("b", ["flip"], { misses: ["flip"], ...change }), model("c")];
  for (const stored of [runs, runs.map((run) => sealResults(run, "a secret"))]) {
    const points = await trendOf(...stored);
    expect(recalls(points)).toEqual(["100.0%", "0.0%", "100.0%"]);
    expect(points.map(({ series }) => series.index)).toEqual([0, 1, 0]);
    expect(points[1].notes).toEqual([`The ${what} changed, so it is not compared with earlier runs.`]);
  }
});

test("code that changes under one fingerprint gets a new row", async () => {
  expect(recalls(await trendOf(model("a"), model("a", ["flip"], { misses: ["flip"] })))).toEqual(["100.0%", "0.0% ▼"]);
});

test("each hasher has its own status", async () => {
  const hashers = { h: { type: "phash" }, g: { type: "dhash" } };
  const spec = { hashers, tests: [{ transform: "flip", expect: { "match-rate": 1 } }] };
  const runs = ["", "g", "h"].map((bad) => judged({ spec, score: (_, __, name) => (name === bad ? 0.5 : 1) }));
  const trends = trendsOf(await readHistory(await historyOf(...runs)));
  expect(trends.map(({ points }) => points.map(({ runs, outcome }) => `${runs} ${outcome}`))).toEqual([
    ["2 pass", "1 fail"],
    ["1 pass", "1 fail", "1 pass"],
  ]);
});

test("false matches never read as a rate of zero", () => {
  const cell = (falseMatchRate, pairs) => figureCells({ figures: { falseMatchRate }, pairs })[2];
  expect([cell(0, 435), cell(0), cell(1 / 12_497_500, 12_497_500)]).toEqual([
    "none in 435",
    "none seen",
    "1 (0.000008%)",
  ]);
});

test("a run is shown once, in its place", async () => {
  const folder = folderWith();
  const compared = async (run) => {
    const passed = lastPassed(await readEntries(folder));
    const none = { hashers: [], cases: [], fixtures: [] };
    return { ...run, baseline: passed && { source: sourceOf(passed), added: none, gone: none, incomparable: [] } };
  };
  const shown = async (run, isNew) =>
    trendInReport(await readHistoryAround(folder, run, isNew), "h")
      .map(({ model, runs, hasThisRun }) => `${model}${runs}${hasThisRun ? "*" : ""}`)
      .join(" ");
  const [recorded, unrecorded] = [[], []];
  for (const [at, name] of [..."abba"].entries()) {
    recorded.push(await compared(model(name)));
    await recordRun(folder, recorded.at(-1), { commit: `c${at}`, date: new Date(at) });
    unrecorded.push(await compared(model(at === 0 ? "a" : "x")));
  }
  const places = ["a1* b2 a1", "a1 b2* a1", "a1 b2* a1", "a1 b2 a1*"];
  expect(await Promise.all(recorded.map((run) => shown(run)))).toEqual(places);
  expect(await shown(unrecorded[0])).toBe("a1* b2 a1");
  expect(await shown(unrecorded[2])).toBe("a1 b2 x0* a1");
  expect(await shown(await compared(model("b")))).toBe("a1 b2 a1 b0*");
  expect(await shown(recorded[1], true)).toBe("a1 b2 a1 b0*");
});

describe("a history without summaries", () => {
  const stored = () => {
    const folder = folderWith();
    cpSync("test/stored/format-1", folder, { recursive: true });
    return folder;
  };

  test("gives each hasher's own status, before and after a run adds them", async () => {
    const folder = stored();
    const trends = trendsOf(await readHistory(folder));
    expect(trends.map(({ name, points }) => [name, ...points.map(({ outcome }) => outcome)])).toEqual([
      ["phash", "pass", "fail"],
      ["cosine", "pass"],
    ]);
    expect(existsSync(join(folder, "summaries"))).toBe(false);
    await recordRun(folder, model("a"), { commit: "c", date: new Date("2100-01-01") });
    expect(readdirSync(join(folder, "summaries"))).toHaveLength(3);
    rmSync(join(folder, "results"), { recursive: true });
    expect(trendsOf(await readHistory(folder)).slice(0, 2)).toEqual(trends);
  });

  test("compares nothing if the results are gone too", async () => {
    const folder = stored();
    rmSync(join(folder, "results"), { recursive: true });
    const text = renderTrend(await readHistory(folder));
    expect(text).toMatch(/ unknown .* none seen .*\[1\][\s\S]*\[1\] Its results are not at hand/);
    expect(text).not.toMatch(/[▲▼]/);
  });
});
