// The history branch against git's own HTTP server: what is fetched and pushed, and that nothing is lost.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openHistoryBranch } from "../../src/baseline/history/branch.ts";
import { recordRun } from "../../src/baseline/history/record.ts";
import { readHistory, readHistoryAround } from "../../src/baseline/history/runs.ts";
import { storedBaseline } from "../../src/baseline/stored.ts";
import { trendInReport, trendsOf } from "../../src/report/trend/points.ts";
import { commit, git, httpGitServer, shallowClone } from "../support/git.ts";
import { embeddingsSpec, judged, randomEmbedding } from "../support/made-up-run.ts";
import { folderWith } from "../support/workspace.ts";

/** Its hashes take 1.3 MB, and about 1 MB once git has compressed them. */
const model = (name) =>
  judged({
    spec: embeddingsSpec("h"),
    fixtures: 15,
    fingerprint: name,
    original: (fixture) => randomEmbedding(`${name} ${fixture}`, 16_384),
  });

async function start(options) {
  const server = await httpGitServer({ token: "secret", ...options });
  onTestFinished(server.close);
  const auth = { serverUrl: server.url, token: "secret" };
  const open = () => openHistoryBranch(`${server.url}/o/r`, "history", "spec", folderWith(), auth);
  const publish = (folder) => {
    commit(folder);
    git(folder, "push", "--quiet", server.repository, "HEAD:refs/heads/history");
  };
  /** The steps of the Action on the default branch, and their traffic. */
  const job = async (results, id) => {
    Object.assign(server.traffic, { fetched: 0, pushed: 0 });
    const branch = await open();
    const folder = await branch.fetchBaseline();
    const baseline = await storedBaseline(folder);
    const trend = trendInReport(await readHistoryAround(folder, results, true), "h");
    await branch.record(results, { commit: id, run: id });
    return { baseline, trend, ...server.traffic };
  };
  return {
    open,
    publish,
    job,
    repository: server.repository,
    whole: () => join(shallowClone(server.repository, "--branch=history"), "spec"),
  };
}

test("a run fetches one baseline whatever the history's age, and pushes no hashes that are there", async () => {
  const { open, publish, job, whole, repository } = await start();
  const [folder, last] = [folderWith(), model("last")];
  const record = (results, id) => recordRun(join(folder, "spec"), results, { commit: id });
  await record(model("first"), "first");
  await record(last, "second");
  publish(folder);
  const young = await job(last, "young");
  git(folder, "pull", "--quiet", repository, "history");
  for (const name of "abcdef") await record(model(name), name);
  await record(last, "latest");
  publish(folder);
  const old = await job(last, "old");

  expect(young.fetched).toBeGreaterThan(900_000);
  expect(old.fetched - young.fetched).toBeLessThan(20_000);
  expect(old.pushed).toBeLessThan(10_000);
  expect(old.baseline.run).toEqual(last);
  expect(old.trend.map(({ figures }) => figures.recall)).toEqual(new Array(9).fill(1));

  const repeated = await open();
  await repeated.record(model("a"), { commit: "back" });
  expect(await readHistory(whole())).toHaveLength(12);
  expect((await storedBaseline(whole())).run).toEqual(model("a"));
});

test.each([true, false])("a pass replaces its failure, with partial clones: %s", async (partialClones) => {
  const { open, job, whole } = await start({ partialClones });
  const spec = { tests: [{ transform: "flip", expect: { "match-rate": 1 } }] };
  const failed = judged({ spec, score: () => 0.5 });
  const accepted = { ...failed, status: "pass", failures: [], checks: undefined };
  expect((await job(failed, "1")).baseline.kind).toBe("none");
  await (await open()).record(accepted, { commit: "1", run: "1" });
  expect(await readHistory(whole())).toMatchObject([{ status: "pass", summary: { status: "pass" } }]);
  expect((await job(failed, "2")).baseline.run.status).toBe("pass");
});

test("a branch of format 1 keeps every file, and gains its summaries", async () => {
  const { publish, job, whole } = await start();
  const folder = folderWith({ "other/results/0a.json": "{}" });
  cpSync("test/stored/format-1", join(folder, "spec"), { recursive: true });
  publish(folder);
  expect((await job(judged(), "1")).baseline.run.hashers.phash.version).toBe("v1");
  const after = whole();
  git(after, "fetch", "--quiet", "--deepen=1");
  const changes = git(after, "diff", "--name-status", "HEAD^").split("\n");
  expect(changes.map((line) => line.replace(/\/\w+\.json/, "")).join()).toBe(
    ["results", "runs", "summaries", "summaries", "summaries"].map((kind) => `A\tspec/${kind}`).join(),
  );
  const older = (trends) => trends.filter(({ name }) => name !== "h");
  expect(older(trendsOf(await readHistory(after)))).toEqual(trendsOf(await readHistory("test/stored/format-1")));
});

test("a branch that has lost its entries is no first run", async () => {
  const { open, publish } = await start();
  publish(folderWith({ "spec/results/0a.json": "{}" }));
  await expect((await open()).fetchBaseline()).rejects.toThrow("no history");
});
