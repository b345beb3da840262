// Examples for CI systems, each on a proposal whose base has another hasher.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { parse } from "yaml";
import { commit, git, shallowClone } from "../../support/git.ts";
import { runAction, startApi } from "../../support/github.ts";
import { kindsOf } from "../../support/made-up-run.ts";
import { library, withLibrary } from "../../support/own-code.ts";
import { textOf } from "../../support/pages.ts";
import { play, propose } from "../../support/pull-request.ts";
import { folderWith, MODEL, project, readJson, write } from "../../support/workspace.ts";
import { repository, shell } from "./reader.ts";

/** A checkout of a branch that breaks the stored hashes. */
export function proposal() {
  const origin = repository({ hashers: { h: { type: "ahash" } } });
  const base = git(origin, "rev-parse", "HEAD");
  git(origin, "checkout", "--quiet", "-b", "proposal");
  const head = commit(origin, { "hashproof.yml": textOf(join(origin, "hashproof.yml")).replace("ahash", "dhash") });
  return { origin, folder: shallowClone(origin), base, head };
}

/** Runs a script that must fail because the stored hashes break. */
export async function findsTheChange(script, folder, variables) {
  await shell(script, folder, { status: 1, variables });
  expect(kindsOf(readJson(folder, "hashproof-results/results.json"))).toContain("compatibility");
}

export async function workflowComments(text) {
  const { on, permissions, jobs } = parse(text);
  const [{ steps }] = Object.values(jobs);
  expect(steps.map(({ uses }) => uses.split("@")[0])).toEqual(["actions/checkout", "OWNER/hashproof"]);
  const { folder, base, head } = proposal();
  const api = await startApi({ readOnly: permissions["pull-requests"] !== "write" });
  const event = { pull_request: { number: 7, base: { sha: base }, head: { sha: head } } };
  const ran = await runAction(folder, api, { inputs: steps[1].with, event, env: { GITHUB_EVENT_NAME: on } });
  expect(ran.status).toBe(1);
  expect(api.comments).toMatchObject([{ body: expect.stringContaining("### Failed: compatibility") }]);
}

export async function gitLabJobRuns(text) {
  const [{ variables, script, cache, artifacts }] = Object.values(parse(text));
  const { folder, base } = proposal();
  const exports = Object.entries(variables).map(([name, value]) => `export ${name}="${value}"`);
  const given = { CI_PROJECT_DIR: folder, CI_MERGE_REQUEST_DIFF_BASE_SHA: base };
  await findsTheChange([...exports, ...script].join("\n"), folder, given);
  const kept = [...cache.paths, ...artifacts.paths, artifacts.reports.junit];
  expect(kept.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
}

/** A repository that is an example, with a few photos and the one-step workflow. */
export function exampleRepository(example) {
  const folder = project({}, { ".github/workflows/hashproof.yml": textOf("examples/workflows/basic.yml") });
  cpSync(join("examples", example), folder, { recursive: true });
  return folder;
}

/** The commands of an example's README find `change`. So does the Action, which passes a comment in the same file. */
async function follow(script, example, file, change, variables = {}) {
  const changed = (edit) =>
    propose(exampleRepository(example), { [file]: edit(textOf(join("examples", example, file))) });
  const breaking = changed(change);
  await findsTheChange(script, breaking.origin, variables);
  expect((await play("Action", breaking, { env: variables })).kinds).toContain("compatibility");
  const harmless = changed((text) => `${text}\n`);
  expect(await play("Action", harmless, { env: variables })).toMatchObject({ verdict: "pass", changed: 0 });
}

export function externalModelRuns(script) {
  const store = folderWith({
    "v1.onnx": readFileSync(MODEL),
    "v2.onnx": readFileSync("examples/model-upgrade/after/mobilenetv3-int8.onnx"),
  });
  return follow(script, "external-model", "model-version", () => "v2", { MODEL_STORE: pathToFileURL(store).href });
}

export const goLibraryRuns = (script) =>
  follow(script, "go-library", "gridhash.go", (text) => text.replace("_, value, _, _", "value, _, _, _"));

export const nodeLibraryRuns = (script) =>
  follow(script, "node-library", "index.js", (text) => text.replace("> mean", "< mean"));

export const pythonLibraryRuns = (script) =>
  follow(script, "python-library", "src/gradienthash/__init__.py", (text) => text.replace("] < pixels", "] > pixels"));

export function setupRuns(text) {
  const folder = exampleRepository("python-library");
  write(folder, { "hashproof.yml": `fixtures: photos\n${text}` });
  return shell("hashproof run", folder);
}

export function releaseIsCompared(script) {
  const folder = folderWith({ "lib.mjs": library(8) });
  commit(folder);
  git(folder, "tag", "v4.2.1");
  cpSync(withLibrary(), folder, { recursive: true });
  return findsTheChange(script, folder);
}
