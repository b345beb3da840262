import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { commit, git, gitServer, shallowClone } from "../support/git.ts";
import { event, pull, runAction, startApi } from "../support/github.ts";
import { maskTimes } from "../support/timing.ts";
import { cli, folderWith, MODEL, MODEL_INPUT, photo, project, readJson, runIn, write } from "../support/workspace.ts";

const REPORTS = ["results.json", "summary.md", "junit.xml"];
const reports = (folder) => REPORTS.map((name) => readFileSync(join(folder, name), "utf8"));

async function shard(folder, part, ...args) {
  const out = folderWith();
  expect(await cli(["run", "--shard", part, "--out", out, ...args], folder)).toMatchObject({ status: 0 });
  return out;
}

/** Where there is no checkout. */
async function merged(folders, ...args) {
  const out = folderWith();
  return { ...(await cli(["merge", ...folders, "--out", out, ...args], folderWith())), out };
}

describe("three shards, each from a checkout of its own", () => {
  const spec = (type) => ({
    fixtures: "photos",
    hashers: { h: { type }, neural: { type: "onnx", model: "m.onnx", input: MODEL_INPUT, threshold: 0.9 } },
    tests: [
      { transform: { "gaussian-noise": { sigma: 0.1 } } },
      { transform: "flip", hashers: ["h"], expect: { "match-rate": 1 } },
    ],
  });
  // The copy and its original fall to different shards.
  const origin = project(spec("ahash"), {
    "m.onnx": readFileSync(MODEL),
    "photos/birds/owl2.jpg": photo("birds/owl.jpg"),
  });
  const base = commit(origin);
  commit(origin, { "hashproof.yml": spec("dhash") });
  const shards = [];
  beforeAll(async () => {
    for (const part of ["1/3", "2/3", "3/3"]) shards.push(await shard(shallowClone(origin), part, "--against", base));
  }, 200_000);

  test("equal the whole run in any order, byte for byte but for the measured times", async () => {
    const whole = await runIn(origin, ["--against", base]);
    expect(whole.results.failures.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["expectation", "compatibility"]),
    );
    const joined = await merged(shards.toReversed());
    expect([joined.status, maskTimes(joined.stdout)]).toEqual([1, maskTimes(whole.stdout)]);
    expect(reports(joined.out).map(maskTimes)).toEqual(reports(whole.out).map(maskTimes));
    expect(readJson(joined.out, "results.json").timings).toMatchObject([{ hasher: "h", slowdown: {} }]);
  });

  test("are refused if one is missing, repeated or damaged", async () => {
    const damaged = folderWith();
    cpSync(shards[2], damaged, { recursive: true });
    const file = join(damaged, "shard-3-of-3.hashproof");
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    for (const [folders, words] of [
      [[shards[0], shards[2]], "Missing shard 2/3"],
      [[...shards, shards[1]], "Shard 2/3 is there twice"],
      [[shards[0], shards[1], damaged], "is damaged"],
      [[...shards, folderWith()], "There is no shard in"],
    ])
      expect(await merged(folders)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});

describe("a shard of another run", () => {
  const spec = { tests: [{ transform: { overlay: { file: "logo.jpg" } }, expect: { "mean-similarity": 0.5 } }] };
  const files = { "logo.jpg": photo("birds/owl.jpg") };
  let first;
  beforeAll(async () => {
    first = await shard(project(spec, files), "1/2");
  });

  test.each([
    ["number of shards", {}, {}, "2/3"],
    ["spec", { seed: 1 }, {}, "2/2"],
    ["spec, hashers or transforms", {}, { "logo.jpg": photo("animals/dog.jpg") }, "2/2"],
    ["fixtures", {}, { "photos/animals/dog.jpg": photo("birds/owl.jpg") }, "2/2"],
  ])("is refused for its %s", async (part, overrides, changed, which) => {
    const other = project({ ...spec, ...overrides }, files);
    write(other, changed);
    expect(await merged([first, await shard(other, which)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`they differ in their ${part}.`),
    });
  });
});

test("more shards than images merge too, against a baseline that only the merge is given", async () => {
  const folder = project({ fixtures: "photos/birds", tests: [{ transform: "grayscale" }] });
  const baseline = ["--baseline", join((await runIn(folder)).out, "results.json")];
  const joined = await merged([await shard(folder, "1/2"), await shard(folder, "2/2")], ...baseline);
  expect(reports(joined.out)).toEqual(reports((await runIn(folder, baseline)).out));
});

test("in the Action, shards and their merge share one history, and only the merge comments", async () => {
  const server = gitServer();
  const api = await startApi({ pulls: [pull(7, "main", "a")] });
  const env = { GITHUB_SERVER_URL: server.url, GITHUB_REF: "refs/heads/main", GITHUB_SHA: "a" };
  const step = (folder, inputs) =>
    runAction(folder, api, { inputs: { "history-branch": "history", ...inputs }, ...event("push", {}, env) });
  const round = async (type) => {
    const workspace = project({ hashers: { h: { type } } });
    const out = folderWith();
    for (const part of [1, 2]) {
      const ran = await step(workspace, {
        shard: `${part}/2`,
        key: JSON.stringify({ part }),
        out: join(out, `${part}`),
      });
      expect(ran).toMatchObject({ status: 0, outputs: { status: "measured" } });
    }
    return step(folderWith(), { merge: out });
  };
  expect((await round("ahash")).status).toBe(0);
  expect(await round("dhash")).toMatchObject({ status: 1, summary: expect.stringContaining("Failed: compatibility") });
  expect(git(server.repository, "ls-tree", "--name-only", "history")).toBe("hashproof.yml");
  expect(api.comments).toHaveLength(1);
});

test.each(["base", "stored/results.json"])(
  "in the Action, a merge that keeps a history does not replace the shards' baseline %s",
  async (baseline) => {
    const workspace = project({ hashers: { h: { type: "ahash" } } });
    await cli(["run", "--out", "stored"], workspace);
    cpSync(join(workspace, "hashproof.yml"), join(workspace, "base/hashproof.yml"));
    write(workspace, { "hashproof.yml": { fixtures: "photos", hashers: { h: { type: "dhash" } } } });
    const [api, push] = [await startApi(), event("push", {}, { GITHUB_SERVER_URL: gitServer().url })];
    await runAction(workspace, api, { inputs: { shard: "1/1", baseline, out: "shards" }, ...push });
    const ran = await runAction(workspace, api, { inputs: { merge: "shards", "history-branch": "history" }, ...push });
    expect(ran).toMatchObject({ status: 1, summary: expect.stringContaining("Failed: compatibility") });
  },
);

test("in the Action, what a transform prints for a merge's pictures is not obeyed", async () => {
  const workspace = project(
    { tests: [{ transform: { module: { path: "edit.mjs" } } }] },
    { "edit.mjs": 'export default (image) => (console.log("::warning::from a transform"), image);' },
  );
  const ran = await runAction(workspace, await startApi(), { inputs: { merge: await shard(workspace, "1/1") } });
  expect(ran).toMatchObject({ stdout: expect.stringContaining("from a transform"), stderr: "", commands: [] });
});
