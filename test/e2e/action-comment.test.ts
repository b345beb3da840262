// What is said on a pull request, whatever the API does. The results are made once, so no step here hashes anything.
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOT, event, FAILING, PASSING, pull, runAction, startApi } from "../support/github.ts";
import { judged } from "../support/made-up-run.ts";
import { folderWith, project } from "../support/workspace.ts";

const spec = { tests: [{ transform: "flip", expect: { "match-rate": 1 } }] };
const [PASSED, FAILED] = [0.95, 0.5].map((score) => judged({ spec, score: () => score }));
const post = (api, results, { inputs, ...options } = {}) =>
  runAction(folderWith({ "results.json": results }), api, { inputs: { "comment-from": ".", ...inputs }, ...options });
const verdicts = ({ comments }) => comments.map(({ body }) => /^## (\S+)/m.exec(body)[1]);
const sent = ({ requests }, pattern) => requests.filter(({ route }) => pattern.test(route));

describe("the comment", () => {
  test("is one for each spec, job and entry of a matrix, and says which", async () => {
    const api = await startApi();
    const jobs = [
      {},
      { inputs: { spec: "other.yml" } },
      { env: { GITHUB_JOB: "other" } },
      { inputs: { key: '{"os":"linux","model":"a"}' } },
      { inputs: { key: '{"os":"linux","model":"b"}' } },
    ];
    for (const job of jobs) await post(api, PASSED, job);
    await post(api, FAILED, { inputs: { key: '{\n  "model": "a",\n  "os": "linux"\n}' } });
    expect(verdicts(api)).toEqual(["✅", "✅", "✅", "❌", "✅"]);
    expect(api.comments[3].body).toContain("`hashproof.yml (model: a, os: linux)`");
  });

  test("is found on a later page, among copies by a person and by another bot, and its twin is removed", async () => {
    const api = await startApi();
    await post(api, PASSED);
    const { body } = api.comments[0];
    const others = [
      { login: "someone", type: "User" },
      { login: "echo[bot]", type: "Bot" },
    ];
    api.comments.unshift(...Array.from({ length: 250 }, (_, at) => ({ id: 1000 + at, user: others[at % 2], body })));
    api.comments.push({ id: 2000, user: BOT, body });
    await post(api, FAILED);
    expect(verdicts(api)).toEqual([...new Array(250).fill("✅"), "❌"]);
  });

  test.each([
    { login: "a-person", type: "User" },
    { login: "an-app[bot]", type: "Bot" },
  ])("is found again with the token of $login", async (viewer) => {
    const api = await startApi({ viewer });
    await post(api, PASSED);
    api.comments.unshift({ ...api.comments[0], id: 99, user: BOT });
    await post(api, FAILED);
    expect(verdicts(api)).toEqual(["✅", "❌"]);
  });

  test("on-failure appears with a failure and is updated by its fix; never stays away", async () => {
    const api = await startApi();
    const seen = [];
    for (const [comment, results] of [
      ["never", FAILED],
      ["on-failure", PASSED],
      ["on-failure", FAILED],
      ["on-failure", PASSED],
    ]) {
      await post(api, results, { inputs: { comment } });
      seen.push(verdicts(api));
    }
    expect(seen).toEqual([[], [], ["❌"], ["✅"]]);
  });

  test("is not replaced by an older commit's run, nor by the push of the same commit", async () => {
    const api = await startApi({ pulls: [pull(7, "topic", "new")] });
    const on = (sha, run) =>
      event("pull_request", { pull_request: { number: 7, head: { sha } } }, { GITHUB_RUN_ID: run });
    await post(api, FAILED, on("new", "20"));
    await post(api, PASSED, on("old", "10"));
    await post(
      api,
      PASSED,
      event("push", {}, { GITHUB_SHA: "new", GITHUB_REF: "refs/heads/topic", GITHUB_RUN_ID: "21" }),
    );
    expect(verdicts(api)).toEqual(["❌"]);
    await post(api, PASSED, on("newer", "30"));
    expect(verdicts(api)).toEqual(["✅"]);
  });

  test("keeps the newer verdict of two twins", async () => {
    const [api, other] = [await startApi(), await startApi()];
    const on = (run) =>
      event("pull_request", { pull_request: { number: 7, head: { sha: run } } }, { GITHUB_RUN_ID: run });
    await post(api, PASSED, on("10"));
    await post(other, FAILED, on("20"));
    api.comments.push({ ...other.comments[0], id: 2 });
    await post(api, PASSED, on("10"));
    expect(verdicts(api)).toEqual(["❌"]);
  });

  test("and the summary are cut to size, also for a server with a lower limit", async () => {
    const [failing] = FAILED.hashers.h.cases;
    const cases = Array.from({ length: 9000 }, (_, at) => ({ ...failing, id: `${"é".repeat(60)}${at}` }));
    const notices = ["x".repeat(2_000_000)];
    const api = await startApi({ maxBody: 30_000 });
    const { summary } = await post(api, { ...FAILED, notices, hashers: { h: { ...FAILED.hashers.h, cases } } });
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    for (const text of [summary, api.comments[0].body]) expect(text).toMatch(/## ❌[\s\S]*more rows[\s\S]*<\/details>/);
  });

  test("goes to Enterprise Server's URL", async () => {
    const api = await startApi({ prefix: "/api/v3" });
    await post(api, PASSED, { env: { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_RUN_ID: "5" } });
    expect(api.comments[0].body).toContain("(https://git.example.com/o/r/actions/runs/5)");
  });
});

describe("a faulty API", () => {
  const SECONDARY = "You have exceeded a secondary rate limit.";

  test.each([
    ["a 502 on listing", { on: /^GET .*comments/, status: 502 }],
    ["a 502 that made no comment", { on: /^POST/, status: 502 }],
    ["a 502 that made the comment", { on: /^POST/, status: 502, applied: true }],
    [
      "a spent rate limit",
      { on: /^POST/, status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" } },
    ],
  ])("ends in one comment after %s", async (_, fault) => {
    const api = await startApi({ faults: [fault] });
    expect(await post(api, PASSED)).toMatchObject({ status: 0, commands: [] });
    expect([fault.times, verdicts(api)]).toEqual([0, ["✅"]]);
  });

  test.each([
    [429, "Too many requests"],
    [403, SECONDARY],
    [403, "Slow down"],
  ])("is left alone for as long as a %i asks", async (status, message) => {
    const api = await startApi({ faults: [{ on: /^GET/, status, message, headers: { "retry-after": "2" } }] });
    await post(api, PASSED);
    const [refused, repeated] = api.requests;
    expect(repeated.at - refused.at).toBeGreaterThan(1900);
    expect(verdicts(api)).toEqual(["✅"]);
  });

  test.each([
    ["a secondary rate limit without Retry-After", { status: 403, message: SECONDARY }],
    ["a bare 429", { status: 429 }],
    ["a wait of an hour", { status: 429, headers: { "retry-after": "3600" } }],
    ["silence", { hang: true }],
  ])("is not asked again after %s that outlasts the time limit", async (_, fault) => {
    const api = await startApi({ faults: [{ on: /^POST/, times: 99, ...fault }] });
    const ran = await post(api, PASSED, { inputs: { "api-timeout": "4" } });
    expect(ran).toMatchObject({ status: 0, commands: [{ name: "warning" }], summary: expect.stringContaining("✅") });
    expect(sent(api, /^POST/)).toHaveLength(1);
  });

  test("with a read-only token changes no verdict, and gives one notice", async () => {
    const api = await startApi({ readOnly: true });
    expect(await runAction(project(PASSING), api)).toMatchObject({
      status: 0,
      summary: expect.stringContaining("✅"),
      commands: [{ name: "notice", message: expect.stringMatching(/pull-requests: write.*workflow_run/) }],
    });
    expect((await runAction(project(FAILING), api)).status).toBe(1);
  });
});

describe("events", () => {
  const pulls = [
    pull(3, "topic", "abc", { from: "fork/r" }),
    pull(5, "topic", "abc", { state: "closed" }),
    pull(6, "later", "def"),
    pull(7, "topic", "abc"),
  ];

  test.each([
    ["push", "topic", ["❌"]],
    ["workflow_dispatch", "topic", ["❌"]],
    ["push", "main", []],
    ["schedule", "main", []],
    ["merge_group", "gh-readonly-queue/main/pr-7-abc", []],
  ])("%s on %s fails aloud, and comments only on its open pull request", async (name, branch, expected) => {
    const api = await startApi({ pulls });
    const options = event(name, {}, { GITHUB_SHA: "abc", GITHUB_REF: `refs/heads/${branch}` });
    expect(await runAction(project(FAILING), api, options)).toMatchObject({
      status: 1,
      summary: expect.stringContaining("❌"),
    });
    expect([verdicts(api), sent(api, /^POST/).length]).toEqual([expected, expected.length]);
  });

  test.each([{}, { merge: "." }])("pull_request_target is refused, with the inputs %o", async (inputs) => {
    const options = { inputs, ...event("pull_request_target", { pull_request: { number: 7 } }) };
    expect(await runAction(project(PASSING), await startApi(), options)).toMatchObject({
      status: 1,
      summary: expect.stringContaining("On `pull_request_target`"),
    });
  });
});

describe("after a fork's run", () => {
  const pulls = [pull(8, "fix", "abc", { from: "fork/other" }), pull(7, "fix", "abc", { from: "fork/r" })];
  const after = (head_sha, env) =>
    event(
      "workflow_run",
      {
        workflow_run: {
          id: 3,
          event: "pull_request",
          head_sha,
          head_branch: "fix",
          head_repository: { full_name: "fork/r" },
          pull_requests: [],
        },
      },
      env,
    );

  test("the event names the pull request, and nothing is installed", async () => {
    const api = await startApi({ pulls });
    const tools = folderWith();
    await post(api, FAILED, after("superseded"));
    expect(api.comments).toEqual([]);
    const ran = await post(api, { ...FAILED, pull_request: 8 }, after("abc", { RUNNER_TOOL_CACHE: tools }));
    expect(ran).toMatchObject({ status: 0, outputs: { status: "fail" } });
    expect([verdicts(api), sent(api, /issues\/8/), readdirSync(tools)]).toEqual([["❌"], [], []]);
  });

  test("a run of the default branch's checkout does not speak for it", async () => {
    const api = await startApi({ pulls });
    expect((await runAction(project(PASSING), api, after("abc"))).status).toBe(0);
    expect(api.comments).toEqual([]);
  });

  const { h } = PASSED.hashers;
  test.each([
    ["not JSON", "@octocat"],
    ["a pass with failures", { ...FAILED, status: "pass" }],
    ["text for a number", { ...PASSED, hashers: { h: { ...h, threshold: "@octocat" } } }],
    ["the same under a name with a line break", { ...PASSED, hashers: { "a\nb": { ...h, threshold: "@octocat" } } }],
  ])("results that are %s replace the comment with an error", async (_, results) => {
    const api = await startApi({ pulls });
    expect((await post(api, results, after("abc"))).status).toBe(1);
    expect(verdicts(api)).toEqual(["⚠️"]);
  });

  test("so do missing results", async () => {
    const api = await startApi({ pulls });
    await post(api, PASSED, after("abc"));
    await post(api, PASSED, { ...after("abc"), inputs: { "comment-from": "nothing" } });
    expect(verdicts(api)).toEqual(["⚠️"]);
  });

  test.skipIf(process.platform === "win32")("a link is not followed", async () => {
    const folder = folderWith({ "elsewhere.json": PASSED });
    symlinkSync("elsewhere.json", join(folder, "results.json"));
    const ran = await runAction(folder, await startApi(), { inputs: { "comment-from": "." } });
    expect(ran.summary).toContain("not a plain file");
  });
});
