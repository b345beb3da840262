import { rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { readHistory } from "../../src/baseline/history/runs.ts";
import { commit, git, gitServer, shallowClone } from "../support/git.ts";
import { event, pull, runAction, startApi, startCacheService } from "../support/github.ts";
import { cli, folderWith, project, write } from "../support/workspace.ts";

const spec = (type) => ({
  fixtures: "photos",
  hashers: { h: { type, threshold: 0.9 } },
  tests: [{ transform: "grayscale" }],
});
const LABELS = [{ name: "hashproof:accept-compatibility" }, { name: "hashproof:accept-separation" }];

describe("a change of hasher", () => {
  const origin = project(spec("ahash"));
  const stale = commit(origin);
  git(origin, "checkout", "--quiet", "-b", "proposal");
  const head = commit(origin, { "hashproof.yml": spec("dhash") });
  git(origin, "checkout", "--quiet", "main");
  const base = commit(origin, { "other.txt": "" });
  git(origin, "merge", "--quiet", "--no-ff", "--no-edit", "proposal");

  test("fails a pull request against the commit that it was merged into, until a label is added", async () => {
    const labels = [];
    const api = await startApi({ labels });
    const opened = { event: { pull_request: { number: 7, labels: [], base: { sha: stale }, head: { sha: head } } } };
    expect(await runAction(shallowClone(origin), api, opened)).toMatchObject({
      status: 1,
      summary: expect.stringContaining(`commit ${base.slice(0, 7)}`),
    });
    labels.push(...LABELS);
    expect(await runAction(shallowClone(origin), api, opened)).toMatchObject({
      status: 0,
      summary: expect.stringContaining("### Accepted"),
    });
  });

  test("is judged against the commit that it branched from, if its own head is checked out", async () => {
    const api = await startApi({ mergeBases: { [`${base}...${head}`]: stale } });
    const opened = { event: { pull_request: { number: 7, base: { sha: base }, head: { sha: head } } } };
    const { summary } = await runAction(shallowClone(origin, "--branch=proposal"), api, opened);
    expect(summary).toContain(`commit ${stale.slice(0, 7)}`);
    opened.event.pull_request.merge_base = stale;
    const onGitea = await runAction(shallowClone(origin, "--branch=proposal"), await startApi(), opened);
    expect(onGitea.summary).toContain(`commit ${stale.slice(0, 7)}`);
  });

  const intoBase = { pull_request: { number: 7, base: { sha: base } } };

  test("is judged in a container, where the checkout has another owner", async () => {
    const options = { event: intoBase, env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } };
    const clone = shallowClone(origin);
    git(clone, "fetch", "--quiet", "--depth=2");
    expect((await runAction(clone, await startApi(), options)).outputs.status).toBe("fail");
  });

  test("does not pass as a first run because a step wrote the spec", async () => {
    const clone = shallowClone(origin);
    write(clone, { "made.yml": spec("dhash") });
    expect(await runAction(clone, await startApi(), { inputs: { spec: "made.yml" }, event: intoBase })).toMatchObject({
      status: 1,
      summary: expect.stringContaining('git does not track "made.yml"'),
    });
  });

  test("is not compared with a branch that is named like a folder without the base", async () => {
    const clone = shallowClone(origin);
    write(clone, { "main/other.txt": "" });
    for (const [baseline, words] of [
      ["main", 'no "hashproof.yml"'],
      ["proposal", "`auto`, `none`, `history`"],
    ]) {
      expect(await runAction(clone, await startApi(), { inputs: { baseline } })).toMatchObject({
        status: 1,
        summary: expect.stringContaining(words),
      });
    }
  });

  test("is judged in the merge queue, where the label still counts", async () => {
    const queued = event("merge_group", {
      merge_group: { base_sha: base, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}` },
    });
    expect((await runAction(shallowClone(origin), await startApi(), queued)).status).toBe(1);
    expect((await runAction(shallowClone(origin), await startApi({ labels: LABELS }), queued)).status).toBe(0);
  });

  test("is accepted by the input, which refuses a typo", async () => {
    const accepting = (accept) => ({ inputs: { accept }, event: { pull_request: { number: 7, base: { sha: base } } } });
    expect(
      (await runAction(shallowClone(origin), await startApi(), accepting("compatibility, separation"))).status,
    ).toBe(0);
    expect((await runAction(shallowClone(origin), await startApi(), accepting("compatability"))).summary).toContain(
      'Did you mean "compatibility"?',
    );
  });
});

describe("a label", () => {
  const workspace = project(spec("ahash"));
  beforeAll(async () => {
    await cli(["run", "--out", "stored"], workspace);
    write(workspace, { "hashproof.yml": spec("dhash") });
  });
  const labelled = (ref, more) => pull(7, ref, "abc", { labels: LABELS, ...more });
  const merged = labelled("topic", { state: "closed", merged_at: "2027-01-01", merge_commit_sha: "abc" });
  const after = (event, head_branch) => ({
    workflow_run: { event, head_branch, head_sha: "abc", head_repository: { full_name: "o/r" } },
  });

  test.each([
    ["counts for a push to its branch", "push", "topic", {}, labelled("topic"), 0],
    ["counts for a run by hand on its branch", "workflow_dispatch", "topic", {}, labelled("topic"), 0],
    ["counts after its own workflow", "workflow_run", "main", after("pull_request", "topic"), labelled("topic"), 0],
    ["counts after the workflow of its merge", "workflow_run", "main", after("push", "main"), merged, 0],
    ["does not count after a schedule", "workflow_run", "main", after("schedule", "main"), merged, 1],
    ["does not count for the default branch, while open", "push", "main", {}, labelled("main"), 1],
  ])("%s", async (_, name, branch, payload, pullRequest, status) => {
    const env = { GITHUB_SHA: "abc", GITHUB_REF: `refs/heads/${branch}` };
    const ran = await runAction(workspace, await startApi({ pulls: [pullRequest] }), {
      inputs: { baseline: "stored/results.json", comment: "never" },
      ...event(name, { ...payload, repository: { default_branch: "main" } }, env),
    });
    expect(ran).toMatchObject({ status, outputs: { status: status ? "fail" : "pass" } });
  });
});

test("the history is the baseline of pushes and schedules, and takes only the default branch's runs", async () => {
  const server = gitServer();
  const workspace = project(spec("ahash"));
  const pulls = [];
  const api = await startApi({ pulls });
  const act = (name, run, sha, ref = "main") =>
    runAction(workspace, api, {
      inputs: { "history-branch": "history" },
      ...event(name, name === "push" ? { repository: { default_branch: "main" } } : {}, {
        GITHUB_SERVER_URL: server.url,
        GITHUB_REF: `refs/heads/${ref}`,
        GITHUB_SHA: sha,
        GITHUB_RUN_ID: run,
      }),
    });
  const recorded = async () =>
    (await readHistory(`${shallowClone(server.repository, "--branch=history")}/hashproof.yml`)).map(
      (entry) => `${entry.commit} ${entry.status}`,
    );

  expect(await act("push", "1", "a")).toMatchObject({ status: 0, summary: expect.stringContaining("first run") });
  expect((await act("push", "1", "a")).status).toBe(0);
  write(workspace, { "hashproof.yml": spec("dhash") });
  expect((await act("push", "2", "x", "topic")).status).toBe(1);
  expect(await recorded()).toEqual(["a pass"]);

  pulls.push(
    pull(7, "topic", "x", { state: "closed", merged_at: "2027-01-01", merge_commit_sha: "b", labels: LABELS }),
  );
  expect((await act("push", "3", "b")).status).toBe(0);
  // Retrained with no pull request: the label of the one that made this commit does not cover it.
  write(workspace, { "hashproof.yml": spec("phash") });
  expect((await act("schedule", "4", "b")).status).toBe(1);
  expect(await recorded()).toEqual(["a pass", "b pass", "b fail"]);

  // An old scheduled job, whose first attempt recorded nothing, is run again.
  write(workspace, { "hashproof.yml": spec("dhash") });
  expect((await act("schedule", "2", "a")).status).toBe(0);
  expect(await recorded()).toEqual(["a pass", "a pass", "b pass", "b fail"]);
});

test("a slow run of an earlier push does not become the baseline", async () => {
  const env = { GITHUB_SERVER_URL: gitServer().url, GITHUB_REF: "refs/heads/main" };
  const api = await startApi();
  const push = (type, pushed_at, accept = "") =>
    runAction(project(spec(type)), api, {
      inputs: { "history-branch": "history", accept },
      ...event("push", { repository: { default_branch: "main", pushed_at } }, { ...env, GITHUB_SHA: `${pushed_at}` }),
    });
  await push("dhash", 200);
  expect((await push("ahash", 100, "compatibility separation regression")).status).toBe(0);
  expect(await push("dhash", 300)).toMatchObject({ status: 0, summary: expect.stringContaining("at commit 200") });
});

test("the default branch is refused as a history's", async () => {
  const [server, workspace] = [gitServer(), project()];
  commit(workspace);
  git(workspace, "push", "--quiet", server.repository, "main");
  const env = { GITHUB_SERVER_URL: server.url, GITHUB_REF: "refs/heads/main" };
  const options = { inputs: { "history-branch": "main" }, ...event("push", {}, env) };
  expect((await runAction(workspace, await startApi(), options)).summary).toContain("a branch of its own");
});

test("a history that cannot be reached is an error, not a first run", async () => {
  const options = {
    inputs: { "history-branch": "history" },
    ...event("push", {}, { GITHUB_SERVER_URL: `${gitServer().url}/missing` }),
  };
  expect(await runAction(project(), await startApi(), options)).toMatchObject({
    status: 1,
    outputs: { status: "error" },
  });
});

test("hashes travel through the Actions cache, and are saved only when there are new ones", async () => {
  const service = await startCacheService();
  const env = { ACTIONS_CACHE_URL: service.url, ACTIONS_RUNTIME_TOKEN: "runtime", RUNNER_TEMP: folderWith() };
  const api = await startApi();
  const first = await runAction(project(spec("pdq")), api, { env });
  expect(service.entries).toHaveLength(1);
  rmSync(env.RUNNER_TEMP, { recursive: true });
  // With npm offline and an empty tool cache no worker can start, so every hash must come from the service.
  const second = await runAction(project(spec("pdq")), api, {
    env: { ...env, RUNNER_TOOL_CACHE: folderWith(), npm_config_offline: "true", npm_config_cache: folderWith() },
  });
  expect(second).toMatchObject({ status: 0, summary: first.summary });
  expect(service.entries).toHaveLength(1);
});

test("jobs of a matrix push their histories at once, and each is kept apart", async () => {
  const server = gitServer();
  const api = await startApi();
  const env = { GITHUB_SERVER_URL: server.url, GITHUB_REF: "refs/heads/main", GITHUB_SHA: "a", GITHUB_RUN_ID: "1" };
  const jobs = ["ahash", "dhash", "phash"].map((type) =>
    runAction(project(spec(type)), api, {
      inputs: { "history-branch": "history", key: JSON.stringify({ type }) },
      ...event("push", { repository: { default_branch: "main" } }, env),
    }),
  );
  expect((await Promise.all(jobs)).map(({ status }) => status)).toEqual([0, 0, 0]);
  const entries = git(server.repository, "ls-tree", "-r", "--name-only", "history").match(/^.*(?=\/runs\/)/gm);
  expect(new Set(entries).size).toBe(3);
});
