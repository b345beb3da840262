import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { run } from "../../build/index.js";
import { datasetFiles, datasetProject, datasetSpec, ISC } from "../support/datasets.ts";
import { commit } from "../support/git.ts";
import { runAction, startApi } from "../support/github.ts";
import { kindsOf } from "../support/made-up-run.ts";
import { embeddedIn } from "../support/report.ts";
import { cli, folderWith, readJson, runIn, write } from "../support/workspace.ts";

const files = await datasetFiles();
const project = (overrides) => datasetProject(files, overrides);
const respec = (folder, overrides) => write(folder, { "hashproof.yml": datasetSpec(overrides) });
const messagesOf = ({ results }) => results.failures.map(({ message }) => message).join("\n");
const allOutput = ({ out, stdout, stderr }) =>
  [stdout, stderr, ...readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"))].join();

const STRICT = { hashers: { h: { type: "phash", "max-distance": 0 } } };
const KEY = { HASHPROOF_PRIVATE_KEY: "a key for this test only" };

test("the example runs each layout, and its report pictures the misses", async () => {
  const scores = join(folderWith(), "scores.csv");
  const ran = await runIn("examples/datasets", ["--scores", scores]);
  expect(ran.status, ran.stderr).toBe(0);
  const { datasets } = ran.results.hashers.pdq;
  expect(datasets).toMatchObject({
    isc: { truePairs: 6, falsePairs: 7 * 27 - 6, recall: 4 / 6 },
    reuploads: { truePairs: 6 * 3, falsePairs: (18 * 17) / 2 - 18, missed: 4 },
    holidays: { truePairs: 6, falsePairs: 6 * 10 - 6, missed: 2 },
  });
  const rows = Papa.parse(readFileSync(scores, "utf8").trim(), { header: true }).data;
  expect(rows.filter((row) => row.kind === "dataset-copy" && row.case === "reuploads")).toHaveLength(18);
  expect(ran.summary).toMatch(/\| ✅ \| `pdq` \| `isc` \| 66\.7% \(/);
  expect(readFileSync(join(ran.out, "junit.xml"), "utf8")).toContain('name="dataset reuploads: min-recall"');
  const { view, pictures } = embeddedIn(readFileSync(join(ran.out, "report.html"), "utf8"));
  const missed = view.hashers[0].datasets[0].misses.flatMap(({ images }) => images.map(({ path }) => path));
  expect(missed).toEqual(expect.arrayContaining(["queries/Q2.jpg", "../../fixtures/photos/birds/owl.jpg"]));
  for (const path of missed) expect(pictures.byImage).toHaveProperty([JSON.stringify([path, null])]);
});

test("a hasher that matches everything fails although it finds every copy, and its wrong hits are pictured", async () => {
  const hashers = { h: { type: "phash", threshold: 0 } };
  const ran = await runIn(project({ hashers, datasets: { isc: { ...ISC, expect: { "min-recall": 1 } } } }));
  expect(kindsOf(ran.results)).toEqual(["distinct"]);
  expect(ran.summary).toContain("wrongly matches 226 of 226 pairs of unrelated images");
  const { view, pictures } = embeddedIn(readFileSync(join(ran.out, "report.html"), "utf8"));
  const [{ images }] = view.hashers[0].datasets[0].wrongHits;
  expect(pictures.byImage).toHaveProperty([JSON.stringify([images[0].path, null])]);
});

test("a dataset without limits is not called passed", async () => {
  const { stdout } = await runIn(project({ datasets: { isc: ISC } }));
  expect(stdout).toMatch(/UNCHECKED: robustness was not checked.*1 result measured but held to no limit/);
});

test("real copies under distinct.same that are missed get a notice", async () => {
  const same = [0, 1, 2].map((index) => [`queries/secret-q${index}.jpg`, `references/secret-r${index}.jpg`]);
  const spec = { ...STRICT, datasets: undefined, fixtures: same.flat(), tests: [{ transform: "grayscale" }] };
  const { results, summary } = await runIn(project({ ...spec, distinct: { same } }));
  const { originals, distinct } = results.hashers.h;
  const missed = [0, 1, 2].filter((index) => originals[index] !== originals[index + 3]).length;
  expect(distinct.grouped).toEqual({ pairs: 3, missed });
  expect(summary).toContain(`misses ${missed} of the 3 pairs that the spec groups as one item`);
  expect(summary).toContain("come only from synthetic edits");
  expect(summary.split("<details>")[0]).toContain(`misses ${missed} of the 3 pairs under \`distinct.same\``);
});

test.each([[[]], [["--private"]]])("the trend of a spec with only a dataset has its figures: %j", async (args) => {
  const [folder, history] = [project(), folderWith()];
  const record = async () => {
    const { out, results } = await runIn(folder, [...args, "--no-pictures"], KEY);
    const { stdout } = await cli(["history", history, "--record", out], folder);
    return { stdout, recall: `${(100 * results.hashers.h.datasets.isc.recall).toFixed(1)}%` };
  };
  await record();
  respec(folder, STRICT);
  const { recall } = await record();
  // The counts stay the same, so only the dataset's digest shows the change.
  write(folder, { "truth.csv": files["truth.csv"].replace("q0,secret-r0", "q0,secret-r15") });
  const { stdout } = await record();
  expect(stdout).toMatch(/^h on the dataset "isc"\n\n.*µAP +\| Recall +\| False matches/m);
  expect(stdout).not.toContain("Match rate");
  expect(stdout.match(/[\d.]+% ▼/g)).toEqual([`${recall} ▼`]);
  expect(stdout).toContain("The dataset changed, so it is not compared");
});

/** Each prepares a folder as the baseline, and gives the arguments that compare with it. */
const BASELINES = {
  "stored results": async (folder) => ["--baseline", join((await runIn(folder)).out, "results.json")],
  "sealed results": async (folder) => {
    const { out } = await runIn(folder, ["--private"], KEY);
    return ["--private", "--baseline", join(out, "results.json")];
  },
  "a history": async (folder) => {
    const history = folderWith();
    await cli(["history", history, "--record", join((await runIn(folder)).out, "results.json")], folder);
    return ["--baseline", history];
  },
  "a commit": async (folder) => ["--against", commit(folder)],
};

test.each(Object.keys(BASELINES))("against %s, a loss and a relabelling fail, and more images pass", async (name) => {
  const folder = project();
  const args = await BASELINES[name](folder);
  cpSync("fixtures/photos/textures/brick.jpg", join(folder, "references/secret-new.jpg"));
  const grown = await runIn(folder, args, KEY);
  expect(grown.results.failures, grown.stderr).toEqual([]);
  // Only a base that is run has a hash of the new image.
  expect(grown.results.datasetComparisons).toMatchObject([
    { images: name === "a commit" ? 32 : 31, truePairs: 14, compatibility: { changed: 0 } },
  ]);

  respec(folder, STRICT);
  write(folder, { "truth.csv": files["truth.csv"].replace("secret-q3,secret-r3", "secret-q3,") });
  const worse = await runIn(folder, args, KEY);
  expect(kindsOf(worse.results)).toEqual(["loosened", "regression"]);
  expect(messagesOf(worse)).toMatch(/\(recall\) fell from 100\.0%[\s\S]*as the copies of 1 image/);
  expect(allOutput(worse).includes("secret-")).toBe(!args.includes("--private"));
});

describe("a snapshot", () => {
  test.each([false, true])("holds a dataset, and gates a change (private: %s)", async (sealed) => {
    const kept = { snapshot: "hashproof.lock", private: sealed };
    const folder = project(kept);
    expect((await runIn(folder, ["--update"], KEY)).status).toBe(0);
    const digest = readFileSync(join(folder, "hashproof.lock"), "utf8").includes('"digest"');
    expect([digest, (await runIn(folder, [], KEY)).status]).toEqual([!sealed, 0]);
    const base = commit(folder);
    respec(folder, { ...kept, hashers: { h: { type: "dhash", threshold: 0.8 } } });
    const changed = await runIn(folder, ["--against", base], KEY);
    expect(changed.results.baseline.source).toContain("snapshot");
    expect(kindsOf(changed.results)).toEqual(["compatibility", "snapshot"]);
  });

  // These files were written by a release, and must never be edited or made again.
  test.each(["open", "sealed"])("of format 2 serves as a baseline (%s)", async (kind) => {
    const stored = readFileSync(`test/stored/snapshot-2/${kind}.lock`);
    const comparisonOf = async (type) => {
      const datasets = { d: { images: "photos", "group-pattern": "^[a-z]+" } };
      const spec = { snapshot: "hashproof.lock", hashers: { h: { type } }, datasets };
      const folder = folderWith({ "hashproof.yml": spec, "hashproof.lock": stored });
      for (const name of ["hammers", "windmills"])
        cpSync(`fixtures/photos/${name}`, join(folder, "photos"), { recursive: true });
      const { results } = await runIn(folder);
      expect(messagesOf({ results })).not.toContain('the dataset "d" labels');
      return results.datasetComparisons[0];
    };
    expect(await comparisonOf("phash")).toMatchObject({ images: 7, truePairs: 9, compatibility: { changed: 0 } });
    expect((await comparisonOf("dhash")).compatibility.changed).toBe(7);
  });
});

test("a base with a setup is built, and its references are searched by today's queries", async () => {
  const hasher = (invert) => `export default ({ data, width, height }) => {
    const at = (cell) => data[(Math.floor((((cell >> 3) + 0.5) * height) / 8) * width + Math.floor((((cell & 7) + 0.5) * width) / 8)) * 3];
    const values = Array.from({ length: 64 }, (_, cell) => at(cell));
    const median = values.toSorted((a, b) => a - b)[32];
    return BigInt("0b" + values.map((value) => Number(value > median !== ${invert})).join("")).toString(16).padStart(16, "0");
  };`;
  const hashers = { h: { type: "module", path: "built.mjs", threshold: 0.8 } };
  const setup = `node -e "fs.copyFileSync('source.mjs', 'built.mjs')"`;
  const folder = project({ hashers, setup, datasets: { isc: ISC }, distinct: false });
  const base = commit(folder, { "source.mjs": hasher(false), ".gitignore": "built.mjs" });
  write(folder, { "source.mjs": hasher(true) });
  const { results, stderr } = await runIn(folder, ["--against", base]);
  expect(results?.hashers.h.controls, stderr).toBe("pass");
  expect(kindsOf(results)).toEqual(["compatibility"]);
  const [{ changes, storedRecall }] = results.datasetComparisons;
  expect(changes[0].after).toBeGreaterThan(0.5);
  expect([changes[0].before, storedRecall]).toEqual([changes[0].after, 0]);
});

test("against a commit without the images, a row and its file that were both removed are missed", async () => {
  const folder = project();
  const base = commit(folder, { ".gitignore": "*.jpg" });
  expect((await runIn(folder, ["--against", base])).status).toBe(0);
  rmSync(join(folder, "queries/secret-q3.jpg"));
  write(folder, { "truth.csv": files["truth.csv"].replace("secret-q3,secret-r3\n", "") });
  expect(messagesOf(await runIn(folder, ["--against", base]))).toContain('1 image of the dataset "isc" removed');
});

test("shards, a warm cache and the library give the results of one cold run", async () => {
  const [folder, shards, out] = [project(), folderWith(), folderWith()];
  const env = { HASHPROOF_CACHE: folderWith() };
  const whole = await runIn(folder, [], env);
  for (const index of [1, 2])
    await cli(["run", "--shard", `${index}/2`, "--out", join(shards, `${index}`)], folder, env);
  expect((await cli(["merge", shards, "--out", out], folder, env)).status).toBe(0);
  expect(readJson(out, "results.json")).toEqual(whole.results);
  expect(await run({ spec: join(folder, "hashproof.yml"), cache: false })).toEqual(whole.results);
});

test("a private run's error names the row, and not the id", async () => {
  const folder = project({ private: true });
  write(folder, { "truth.csv": `${files["truth.csv"]}secret-q99,secret-r1\n` });
  const { status, stderr } = await runIn(folder);
  expect([status, stderr.includes("secret")]).toEqual([2, false]);
  expect(stderr).toContain('"truth.csv", row 15: none of the queries is named (private)');
});

test("the Action comments on a dataset's failure", async () => {
  const api = await startApi();
  const datasets = { isc: { ...ISC, expect: { "min-recall": 0.9 } } };
  expect(await runAction(project({ ...STRICT, datasets }), api)).toMatchObject({
    status: 1,
    outputs: { failures: "1" },
  });
  expect(api.comments[0].body).toMatch(/In the dataset `isc`, it finds \d+ of 14 labelled pairs of copies/);
});
