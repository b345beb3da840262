import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FAILING, MISSPELT, PASSING, runAction, startApi, TOKEN } from "../support/github.ts";
import { folderWith, photo, project, write } from "../support/workspace.ts";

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

  write(workspace, { "hashproof.yml": MISSPELT });
  expect(await runAction(workspace, api)).toMatchObject({ status: 1, outputs: { status: "error" } });
  expect(api.comments).toMatchObject([{ body: expect.stringMatching(/could not run[\s\S]*Did you mean "flip"/) }]);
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

test("annotates the line whose limit was missed, gives the counts, and takes paths as Windows writes them", async () => {
  const spec = ["fixtures: photos\\**\\*.jpg", "hashers: { pdq: { type: pdq } }", "tests:", "  - transform: flip"];
  const folder = project({}, { "hashproof.yml": [...spec, "    expect: { match-rate: 1 }"].join("\n") });
  const inputs = { "working-directory": `.\\${basename(folder)}`, spec: ".\\hashproof.yml", out: "out\\here" };
  const { commands, outputs } = await runAction(dirname(folder), await startApi(), { inputs });
  expect(outputs).toEqual({
    status: "fail",
    checks: "2",
    failures: "1",
    accepted: "0",
    report: join(folder, "out/here"),
  });
  expect(existsSync(join(outputs.report, "junit.xml"))).toBe(true);
  expect(commands).toMatchObject([
    { name: "error", properties: expect.stringContaining(`file=${basename(folder)}/hashproof.yml,line=5`) },
    { name: "error", message: "hashproof: 1 of 2 checks failed." },
  ]);
});

test("keeps within ten annotations, the verdict among them", async () => {
  const tests = Array.from({ length: 14 }, () => FAILING.tests[0]);
  const { commands } = await runAction(project({ ...FAILING, tests }), await startApi());
  expect(commands).toHaveLength(10);
  expect(commands.at(-1).message).toContain("1 of 2 checks failed");
});

test("report-only passes a failed check, but not a run that cannot be done", async () => {
  const options = { inputs: { "report-only": "true" } };
  const reported = await runAction(project(FAILING), await startApi(), options);
  expect(reported).toMatchObject({ status: 0, outputs: { status: "fail" }, summary: expect.stringContaining("❌") });
  expect(reported.commands.map(({ name }) => name)).toEqual(["warning", "warning"]);
  const broken = await runAction(project(MISSPELT), await startApi(), options);
  expect(broken.status).toBe(1);
  expect(broken.commands[0].properties).toMatch(/file=hashproof.yml,line=\d+,col=\d+/);
});

test.each([
  [{ comment: "on-fail" }, "on-failure"],
  [{ shard: "4/3" }, "I from 1 to N"],
  [{ shard: "1/3", merge: "shards" }, "only one of"],
  [{ "working-directory": "nowhere" }, "names no folder"],
])("refuses %o", async (inputs, words) => {
  expect(await runAction(folderWith(), await startApi(), { inputs })).toMatchObject({
    status: 1,
    outputs: { status: "error" },
    stdout: expect.stringContaining(words),
  });
});

test("no name and no hasher's output is obeyed as a command, and no hasher sees the token", async () => {
  const hasher = `import { writeFileSync } from "node:fs";
    export default ({ data }) => {
      console.log("::warning::from a hasher");
      writeFileSync(new URL("env.json", import.meta.url), JSON.stringify(process.env));
      return Buffer.from(data.subarray(0, 8)).toString("hex");
    };`;
  const workspace = project(
    {
      hashers: { "::notice::h": { type: "module", path: "hash.mjs", threshold: 0.99 } },
      tests: [{ name: "\n::warning::from a test", ...FAILING.tests[0] }],
    },
    { "hash.mjs": hasher, "photos/##[warning]@octocat.jpg": photo("birds/owl.jpg") },
  );
  const env = { GH_TOKEN: TOKEN, UNDER_ANOTHER_NAME: TOKEN, KEPT: "kept" };
  const { commands, stdout, stderr } = await runAction(workspace, await startApi(), { env });
  expect(stdout).toContain("::warning::from a hasher");
  expect(stdout).toContain("##[warning]@octocat");
  expect(stderr).toBe("");
  expect(commands.map(({ name }) => name)).toEqual(["error", "error"]);
  const seen = readFileSync(join(workspace, "env.json"), "utf8");
  expect(seen).toContain('"KEPT":"kept"');
  expect(seen).not.toContain(TOKEN);
});

test("a model that is a Git LFS pointer is named as one", async () => {
  const workspace = project(
    { hashers: { m: { type: "onnx", model: "m.onnx", threshold: 0.9 } } },
    { "m.onnx": `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 1\n` },
  );
  expect((await runAction(workspace, await startApi())).summary).toMatch(/Git LFS pointer.*lfs: true/);
});
