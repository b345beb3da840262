import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, test } from "vitest";
import { commit, git, gitServer, shallowClone } from "../support/git.ts";
import { event, pull, runAction, startApi, startCacheService } from "../support/github.ts";
import { cli, folderWith, photo, project, readJson, runIn, write } from "../support/workspace.ts";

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
    const { examples, ...counts } = comparisons[0].compatibility;
    const withoutHashes = examples.map(({ before, after, ...rest }) => ({
      ...rest,
      path: expect.stringMatching(/^fixture-/),
    }));
    expect(both.results.comparisons[0].compatibility).toEqual({ ...counts, examples: withoutHashes });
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

  test("stays unnamed as the base of an open one", async () => {
    const shrunk = project(spec("ahash"));
    const { results } = await runIn(shrunk, [
      "--against",
      project(spec("ahash", { private: true }), { "photos/confidential.jpg": photo("animals/horses.jpg") }),
    ]);
    expect(results.baseline.gone.fixtures).toEqual([expect.stringMatching(/^base-fixture-\d$/)]);
  });

  test("seals the digests of listed pairs, and still notices when one is dropped", async () => {
    const pairs = { differ: [["photos/animals/dog.jpg", "photos/birds/owl.jpg"]] };
    const listed = project(spec("ahash", { pairs }));
    const { item } = (await runIn(listed)).results.gate.find(({ key }) => key === "pairs");
    const sealed = await runIn(listed, ["--private"]);
    expect(textOf(sealed.out)).not.toContain(item);
    const { failures } = (await runIn(project(spec("ahash")), stored(sealed))).results;
    expect(failures.filter(({ kind }) => kind === "loosened")).toMatchObject([
      { message: expect.stringMatching(/pairs/) },
    ]);
  });

  test("hides names in the errors of a spec that says so and has a mistake", async () => {
    const files = { "pairs.csv": "a,b,expect\nphotos/a.jpg,match,photos/confidential.jpg\n" };
    const errorOf = async (rest) =>
      (await runIn(project(spec("ahash", { pairs: { file: "pairs.csv" }, ...rest }), files))).stderr;
    expect(leaks(await errorOf({}))).toEqual(["confidential"]);
    expect(leaks(await errorOf({ private: true }))).toEqual([]);
  });

  test("drops what a hasher prints", async () => {
    const hashers = { h: { type: "module", path: "h.mjs", input: "file", threshold: 0.9 } };
    const talkative = project(
      { hashers, distinct: false },
      {
        "h.mjs":
          'export default (file) => (console.log(file), process.getBuiltinModule("fs").readFileSync(file).subarray(-32));',
      },
    );
    expect(leaks((await runIn(talkative)).stderr)).not.toEqual([]);
    const ran = await runIn(talkative, ["--private"]);
    expect([ran.status, leaks(ran.stdout, ran.stderr)]).toEqual([0, []]);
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
    const api = await startApi({ pulls: [pull(7, "main", "a")] });
    const env = { GITHUB_SERVER_URL: server.url, GITHUB_REF: "refs/heads/main", GITHUB_SHA: "a" };
    // Workflows often save all of ~/.cache.
    const cache = { ACTIONS_CACHE_URL: service.url, ACTIONS_RUNTIME_TOKEN: "runtime", XDG_CACHE_HOME: folderWith() };
    const { outputs, stdout, summary } = await runAction(halfTracked(), api, {
      inputs: { "history-branch": "history" },
      ...event("push", { repository: { private: false, default_branch: "main" } }, { ...env, ...cache }),
    });
    const history = textOf(shallowClone(server.repository, "--branch=history"));
    expect(history).toContain('"private":true');
    expect(leaks(stdout, summary, api.comments[0].body, textOf(outputs.report), history)).toEqual([]);
    expect([service.entries, globSync("hashproof/**", { cwd: cache.XDG_CACHE_HOME })]).toEqual([[], []]);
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

  test.each([
    ["replaces a tracked file", (folder) => write(folder, { "photos/birds/owl.jpg": photo("animals/horses.jpg") })],
    ["is stored through a filter", (folder) => commit(folder, { ".gitattributes": "owl.jpg filter=git-crypt" })],
  ])("is private if a fixture %s", async (_, change) => {
    const folder = project(spec("ahash"));
    commit(folder);
    change(folder);
    const { outputs } = await runAction(folder, await startApi({ isPrivate: false }));
    expect(readJson(outputs.report, "results.json").private).toBe(true);
  });

  test.each([
    ["lfs", undefined],
    ["git-crypt", true],
  ])("heeds the filter %s for a spec in a sub-folder", async (filter, expected) => {
    const root = folderWith({ ".gitattributes": `/a/photos/birds/* filter=${filter}` });
    cpSync(project(spec("ahash")), join(root, "a"), { recursive: true });
    commit(root);
    const inputs = { "working-directory": "a" };
    const { outputs } = await runAction(root, await startApi({ isPrivate: false }), { inputs });
    expect(readJson(outputs.report, "results.json").private).toBe(expected);
  });

  test.each([
    ["cp ../twin.jpg photos/confidential.jpg", true],
    ["true", undefined],
  ])("decides after the setup `%s`, which runs once", async (line, expected) => {
    const root = folderWith({ "twin.jpg": photo("animals/horses.jpg") });
    const folder = join(root, "repository");
    cpSync(project(spec("ahash", { setup: [line, "echo ran >> ../log"] })), folder, { recursive: true });
    commit(folder);
    const { outputs } = await runAction(folder, await startApi({ isPrivate: false }));
    expect([readJson(outputs.report, "results.json").private, readFileSync(join(root, "log"), "utf8")]).toEqual([
      expected,
      "ran\n",
    ]);
  });

  test("does not name the untracked fixtures that a pull request takes out of the spec", async () => {
    const folder = project(spec("ahash", { fixtures: ["photos", "downloaded"] }), { ".gitignore": "downloaded" });
    const base = commit(folder);
    git(folder, "rm", "--quiet", "photos/animals/dog.jpg");
    commit(folder, { "hashproof.yml": spec("ahash"), "downloaded/confidential.jpg": photo("animals/horses.jpg") });
    const { outputs, stdout } = await runAction(folder, await startApi({ isPrivate: false }), {
      event: { pull_request: { number: 7, base: { sha: base } } },
    });
    expect(stdout + textOf(outputs.report)).not.toContain("confidential");
    const { gone } = readJson(outputs.report, "results.json").baseline;
    expect(gone.fixtures.sort()).toEqual(["base-fixture-1", "photos/animals/dog.jpg"]);
  });

  test.each([
    ["confidential.png,match", "there is no file"],
    ["confidential.jxl,match", "there is no file"],
    ["confidential,match", "there is no file"],
    ["1,confidential.png", '"expect" cannot be'],
  ])("does not repeat the row %s from a list of pairs", async (row, words) => {
    const folder = project(
      { pairs: { file: "pairs.csv" } },
      { "pairs.csv": `a,b,expect\nphotos/birds/owl.jpg,${row}` },
    );
    const { status, stdout, summary } = await runAction(folder, await startApi({ isPrivate: false }));
    expect([status, leaks(stdout, summary)]).toEqual([1, []]);
    expect(summary).toContain(`row 2: ${words}`);
  });
});
