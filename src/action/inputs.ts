import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { context } from "@actions/github";
import { attempt } from "es-toolkit";
import { parseShard } from "../commands/ci.ts";
import { DEFAULT_OUT, DEFAULT_SPEC } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { isFolder, nameIn } from "../support/paths.ts";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";

export type Inputs = ReturnType<typeof loadInputs>;

const DEFAULT_API_TIMEOUT_SECONDS = 120;

/** A path may have been typed on Windows. */
const withSlashes = (path: string) => path.replaceAll("\\", "/");
const pathInput = (name: string) => withSlashes(getInput(name));

/** Reads an input that must be one of `words`. The first word is the default. */
function choice<const Word extends string>(name: string, words: Word[]): Word {
  const given = getInput(name).toLowerCase() || words[0]!;
  const word = words.find((each) => each === given);
  if (!word) throw new HashproofError(`The input \`${name}\` cannot be ${quote(given)}. ${suggest(given, words)}`);
  return word;
}

export function loadInputs() {
  const workspace = resolve(process.env.GITHUB_WORKSPACE || ".");
  const workingDirectory = resolve(pathInput("working-directory"));
  const [token, shard, commentFrom] = [getInput("token"), getInput("shard"), pathInput("comment-from")];
  const merge = getMultilineInput("merge").map(withSlashes).filter(Boolean);
  if ([shard, merge[0], commentFrom].filter(Boolean).length > 1)
    throw new HashproofError("Give a step only one of the inputs `shard`, `merge` and `comment-from`.");
  if (!isFolder(workingDirectory)) {
    throw new HashproofError(
      `The input \`working-directory\` names no folder: ${quote(workingDirectory)}. Is the repository checked out?`,
    );
  }
  const apiTimeout = Number(getInput("api-timeout") || DEFAULT_API_TIMEOUT_SECONDS);
  if (!(apiTimeout > 0)) throw new HashproofError("The input `api-timeout` is a number of seconds above 0.");
  const spec = pathInput("spec") || DEFAULT_SPEC;
  const specPath = nameIn(workspace, resolve(workingDirectory, spec));
  const variant = variantOf(getInput("key"), shard ? parseShard(shard) : undefined);
  return {
    workspace,
    /** The folder that the other paths are relative to. */
    workingDirectory,
    spec,
    /** The spec's path from the workspace. */
    specPath,
    /** Distinguishes this run's comment, cache and history from those of other specs and other jobs of a matrix. */
    key: variant ? `${specPath} (${variant})` : specPath,
    out: pathInput("out") || DEFAULT_OUT,
    token,
    timeoutSeconds: apiTimeout,
    gitAuth: { serverUrl: context.serverUrl, token },
    baseline: pathInput("baseline") || "auto",
    accept: getInput("accept"),
    historyBranch: getInput("history-branch"),
    comment: choice("comment", ["always", "on-failure", "never"]),
    reportOnly: choice("report-only", ["false", "true"]) === "true",
    private: choice("private", ["auto", "true", "false"]),
    privateKey: getInput("private-key"),
    shard,
    merge,
    commentFrom,
  };
}

/** Formats the input `key`. Its default is the job's matrix as JSON, from which the entry for the shard is dropped. */
function variantOf(key: string, shard?: { index: number; total: number }): string {
  const [notJson, matrix] = attempt((): unknown => JSON.parse(key));
  if (notJson || typeof matrix !== "object") return key;
  const entries = Object.entries(matrix ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const shardEntry =
    shard &&
    (entries.find(([name]) => /^shard$/i.test(name)) ??
      entries.find(([, value]) => [`${shard.index}`, `${shard.index}/${shard.total}`].includes(String(value))));
  return entries
    .filter((entry) => entry !== shardEntry)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}
