import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runAction, startApi } from "./support/github.ts";
import { folderWith, project, write } from "./support/workspace.ts";

const spec = (transform) => ({
  fixtures: "photos",
  hashers: { pdq: { type: "pdq" } },
  tests: [{ transform, expect: { "match-rate": 1 } }],
});
const PASSING = spec("grayscale");
const FAILING = spec("flip");

test("posts one comment, keeps it up to date, and fails the step after commenting", async () => {
  const api = await startApi();
  const workspace = project(PASSING);
  const first = await runAction(workspace, api);
  expect(first).toMatchObject({ status: 0, outputs: { status: "pass" } });
  expect(api.comments).toHaveLength(1);
  expect(api.comments[0].body).toContain("✅ hashproof: all 2 checks passed");
  expect(api.comments[0].body).toContain(first.summary);
  expect(existsSync(join(workspace, "hashproof-results/results.json"))).toBe(true);

  write(workspace, { "hashproof.yml": FAILING });
  const second = await runAction(workspace, api);
  expect(second).toMatchObject({
    status: 1,
    outputs: { status: "fail" },
    stdout: expect.stringContaining("::error::"),
  });
  expect(api.comments).toMatchObject([{ body: expect.stringContaining("❌ hashproof: 1 of 2 checks failed") }]);

  write(workspace, { "hashproof.yml": spec("flop") });
  expect(await runAction(workspace, api)).toMatchObject({ status: 1, outputs: { status: "error" } });
  expect(api.comments).toMatchObject([{ body: expect.stringMatching(/could not run[\s\S]*Did you mean "flip"/) }]);
});

test("finds its comment on a later page, and leaves a person's copy of it alone", async () => {
  const api = await startApi();
  const workspace = project(PASSING);
  await runAction(workspace, api);
  const { body } = api.comments[0];
  api.comments.unshift(
    ...Array.from({ length: 150 }, (_, index) => ({
      id: 1000 + index,
      user: { login: "someone", type: "User" },
      body,
    })),
  );
  write(workspace, { "hashproof.yml": FAILING });
  await runAction(workspace, api);
  expect(api.comments.map((comment) => comment.body === body)).toEqual([...new Array(150).fill(true), false]);
});

test("a read-only token changes no verdict", async () => {
  const api = await startApi({ readOnly: true });
  expect(await runAction(project(PASSING), api)).toMatchObject({ status: 0, summary: expect.stringContaining("✅") });
  expect(await runAction(project(FAILING), api)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("pull-requests: write"),
  });
});

test("never loads native packages from the workspace", async () => {
  const trap = {
    "node_modules/sharp/package.json": { name: "sharp", version: "0.35.6" },
    "node_modules/sharp/index.js": "process.exit(9)",
  };
  const workspace = project(PASSING, trap);
  expect(
    (await runAction(workspace, await startApi(), { env: { NODE_PATH: join(workspace, "node_modules") } })).status,
  ).toBe(0);
});

test("says what to add when npm is missing", async () => {
  const env = { PATH: "", Path: "", RUNNER_TOOL_CACHE: folderWith() };
  expect(await runAction(project(PASSING), await startApi(), { env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("actions/setup-node"),
  });
});
