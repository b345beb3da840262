import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, test } from "vitest";
import { commit, gitServer, shallowClone } from "./support/git.ts";
import { event, runAction, startApi, startCacheService } from "./support/github.ts";
import { cli, folderWith, photo, project, readJson, runIn, write } from "./support/workspace.ts";

const spec = (type, rest = {}) => ({
  fixtures: "photos",
  hashers: { h: { type, threshold: 0.8 } },
  tests: [{ transform: "flip", expect: { "match-rate": 1 } }, { transform: { rotate: { degrees: 10 } } }],
  ...rest,
});
const EXTRA = { "photos/birds/twin.jpg": photo("birds/owl.jpg"), "photos/confidential.pdf": "" };
const KEY = { HASHPROOF_PRIVATE_KEY: "a secret of some length" };
const textOf = (folder) =>
  globSync("**", { cwd: folder, absolute: true })
    .map((file) => readFileSync(file, "latin1"))
    .join();
const stored = ({ out }) => ["--baseline", join(out, "results.json")];

let open;
let secrets;
beforeAll(async () => {
  open = await runIn(project(spec("ahash"), EXTRA));
  const { fixtures, hashers } = open.results;
  const names = ["animals", "birds", "windmill", "dog.jpg", "owl.jpg", "twin.jpg", "coffee", "confidential"];
  secrets = [
    ...names,
    ...fixtures.map(({ sha256 }) => sha256),
    ...hashers.h.originals,
    ...hashers.h.samples.flatMap(({ hashes }) => hashes),
  ];
});
const leaks = (...texts) => secrets.filter((secret) => texts.some((text) => text.includes(secret)));

describe("a private run", () => {
  const folder = project(spec("ahash", { private: true }), EXTRA);
  let closed;
  beforeAll(async () => {
    closed = await runIn(folder);
  });

  test("has the same figures, and none of the names and hashes", () => {
    expect(leaks(textOf(open.out))).toEqual(secrets);
    expect(leaks(textOf(closed.out), closed.stdout, closed.stderr)).toEqual([]);
    expect(closed.results).toMatchObject({ private: true, status: "fail" });
    expect(closed.results.hashers.h.cases.map(({ similarities }) => similarities)).toEqual(
      open.results.hashers.h.cases.map(({ similarities }) => similarities),
    );
  });

  test("is as good a baseline as an open one", async () => {
    const changed = project(spec("dhash"), EXTRA);
    const { comparisons } = (await runIn(changed, stored(open))).results;
    expect(comparisons[0].compatibility.passed).toBe(false);
    expect((await runIn(changed, stored(closed))).results.comparisons).toEqual(comparisons);
    const both = await runIn(changed, ["--private", ...stored(closed)]);
    expect(both.results.comparisons[0].compatibility).toEqual(comparisons[0].compatibility);
    expect(leaks(textOf(both.out))).toEqual([]);
  });

  test("with other fixtures says that it cannot compare, unless a key sealed the baseline", async () => {
    const grown = project(spec("dhash", { private: true }), {
      ...EXTRA,
      "photos/new.jpg": photo("animals/horses.jpg"),
    });
    expect(await runIn(grown, stored(closed))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("nothing can be compared"),
    });
    expect((await runIn(grown, [...stored(closed), "--accept", "loosened"])).summary).toContain("nothing was compared");
    const keyed = stored(await runIn(folder, [], KEY));
    expect((await runIn(grown, keyed, KEY)).results.comparisons).toMatchObject([{ fixtures: 4 }]);
    expect((await runIn(grown, keyed, { HASHPROOF_PRIVATE_KEY: "another secret altogether" })).status).toBe(2);
  });

  test("does not name what an open baseline or a base had", async () => {
    const shrunk = project(spec("ahash"), EXTRA);
    const base = commit(shrunk);
    rmSync(join(shrunk, "photos/animals/dog.jpg"));
    for (const args of [stored(open), ["--against", base]]) {
      const ran = await runIn(shrunk, ["--private", ...args]);
      expect(ran.results.baseline.gone.fixtures).toHaveLength(1);
      expect(leaks(textOf(ran.out), ran.stdout)).toEqual([]);
    }
  });

  test("seals its shards, which the fixtures or a key open", async () => {
    for (const [env, where] of [
      [{}, folder],
      [KEY, folderWith()],
    ]) {
      const [shards, out] = [folderWith(), folderWith()];
      for (const part of ["1/2", "2/2"]) await cli(["run", "--shard", part, "--out", shards], folder, env);
      expect(leaks(textOf(shards))).toEqual([]);
      expect((await cli(["merge", shards], folderWith())).stderr).toContain("cannot be opened here");
      expect((await cli(["merge", shards, "--out", out], where, env)).status).toBe(1);
      expect(readJson(out, "results.json")).toEqual((await runIn(folder, [], env)).results);
    }
  });

  test("names no file in an error, even one that a user's program prints", async () => {
    const command = [process.execPath, "-e", "console.error(process.argv[1]); process.exit(3)", "{file}"];
    for (const broken of [
      project({}, { "photos/birds/twin.jpg": "not an image" }),
      project({ hashers: { h: { type: "command", command, threshold: 0.9 } } }),
    ]) {
      expect(leaks((await runIn(broken)).stderr)).not.toEqual([]);
      const { status, stderr } = await runIn(broken, ["--private"]);
      expect([status, leaks(stderr)]).toEqual([2, []]);
      expect(stderr).toMatch(/fixture-\d/);
    }
  });
});

describe("the Action", () => {
  const halfTracked = () => {
    const folder = project(spec("ahash"));
    commit(folder);
    write(folder, EXTRA);
    return folder;
  };

  test("in a public repository keeps an untracked fixture out of every output", async () => {
    const [server, service] = [gitServer(), await startCacheService()];
    const head = { ref: "main", sha: "a", repo: { full_name: "o/r" } };
    const api = await startApi({ pulls: [{ number: 7, state: "open", labels: [], head }] });
    const env = { GITHUB_SERVER_URL: server.url, GITHUB_REF: "refs/heads/main", GITHUB_SHA: "a" };
    const cache = { ACTIONS_CACHE_URL: service.url, ACTIONS_RUNTIME_TOKEN: "runtime" };
    const { outputs, stdout, summary } = await runAction(halfTracked(), api, {
      inputs: { "history-branch": "history" },
      ...event("push", { repository: { private: false, default_branch: "main" } }, { ...env, ...cache }),
    });
    const history = textOf(shallowClone(server.repository, "--branch=history"));
    expect(history).toContain('"private":true');
    expect(leaks(stdout, summary, api.comments[0].body, textOf(outputs.report), history)).toEqual([]);
    expect(service.entries).toEqual([]);
  });

  test.each([
    ["all is tracked", { tracked: true, isPrivate: false }, undefined],
    ["the repository is private", { isPrivate: true }, undefined],
    ["the input says no", { isPrivate: false, inputs: { private: "false" } }, undefined],
    ["the input says yes", { isPrivate: true, inputs: { private: "true" } }, true],
    ["the API says public", { isPrivate: false }, true],
    ["the API does not say", { faults: [{ on: /^GET \/repos\/o\/r$/, status: 404 }] }, true],
  ])("decides rightly when %s", async (_, { tracked, inputs, ...server }, expected) => {
    const folder = halfTracked();
    if (tracked) commit(folder);
    const { outputs } = await runAction(folder, await startApi(server), { inputs });
    expect(readJson(outputs.report, "results.json").private).toBe(expected);
  });

  test("does not name a missing file from a list of pairs", async () => {
    const folder = project(
      { pairs: { file: "pairs.csv" } },
      { "pairs.csv": "a,b,expect\nphotos/birds/owl.jpg,confidential.png,match" },
    );
    const { status, stdout, summary } = await runAction(folder, await startApi({ isPrivate: false }));
    expect([status, leaks(stdout, summary)]).toEqual([1, []]);
    expect(summary).toContain("row 2: there is no file");
  });

  test("drops what a hasher prints", async () => {
    const hashers = { h: { type: "module", path: "h.mjs", input: "file", threshold: 0.9 } };
    const folder = project(
      { hashers, distinct: false },
      { "h.mjs": 'export default (file) => (console.log(file), "ff");' },
    );
    const ran = await runAction(folder, await startApi(), { inputs: { private: "true" } });
    expect([ran.status, leaks(ran.stdout, ran.stderr)]).toEqual([0, []]);
  });
});
