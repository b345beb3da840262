// Plays a pull request as its maintainers would meet it: in a fresh checkout, on the command line or through the Action.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { commit, git, shallowClone } from "./git.ts";
import { runAction, startApi } from "./github.ts";
import { kindsOf } from "./made-up-run.ts";
import { folderWith, readJson, runIn } from "./workspace.ts";

export const INTERFACES = ["CLI", "Action"];

export const sh = (script, cwd, env = {}) =>
  execFileSync("bash", ["--norc", "-euc", script], {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: "pipe",
  });

/** Commits `origin` as the base, and `change` (files, or a function that makes them) on top. */
export function propose(origin, change) {
  const base = commit(origin);
  git(origin, "checkout", "--quiet", "-b", "proposal");
  commit(origin, (typeof change === "function" ? change(origin) : change) ?? {});
  return { origin, base };
}

/**
 * `before` is what the job runs in its checkout ahead of hashproof. The verdict is `pass`, `fail` or `refuse`, and
 * `text` is what the user reads.
 */
export async function play(through, { origin, base }, { before = "", env = {}, args = [], inputs = {} } = {}) {
  const folder = shallowClone(origin);
  const variables = { HASHPROOF_CACHE: folderWith(), ...(typeof env === "function" ? env(folder) : env) };
  sh(before, folder, variables);
  if (through === "CLI") {
    const { status, stdout, stderr, results } = await runIn(folder, ["--against", base, ...args], variables);
    return outcome(["pass", "fail", "refuse"][status], stdout + stderr, results, folder);
  }
  const event = { pull_request: { number: 7, base: { sha: base } } };
  const api = await startApi();
  const { status, outputs } = await runAction(folder, api, { event, inputs, env: variables });
  const file = join(outputs.report, "results.json");
  const verdict = { "0 pass": "pass", "1 fail": "fail", "1 error": "refuse" }[`${status} ${outputs.status}`];
  return outcome(verdict, api.comments[0]?.body, existsSync(file) ? readJson(file) : undefined, folder);
}

function outcome(verdict, text, results, folder) {
  const changed = results?.comparisons[0]?.compatibility.changed;
  return { verdict, text, results, folder, changed, kinds: results && kindsOf(results) };
}

/** The YAML that a refusal offers for a key of the spec. */
export const offered = (text, key) => new RegExp(`^${key}:.*(\\n .*)*`, "m").exec(text)[0];
