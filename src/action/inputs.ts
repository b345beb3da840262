import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { context } from "@actions/github";
import { parseShard } from "../commands/ci.ts";
import type { Access } from "../github/client.ts";
import { DEFAULT_OUT, DEFAULT_SPEC } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import type { GitAuth } from "../support/git.ts";
import { isFolder, nameIn } from "../support/paths.ts";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";
import { variantOf } from "./matrix.ts";

export interface Inputs extends Access {
  workspace: string;
  /** What the other paths are relative to. */
  workingDirectory: string;
  spec: string;
  /** The spec's path from the workspace. */
  specPath: string;
  /** Tells this run's comment, cache and history from those of other specs and other jobs of a matrix. */
  key: string;
  out: string;
  gitAuth: GitAuth;
  baseline: string;
  accept: string;
  historyBranch: string;
  comment: "always" | "on-failure" | "never";
  reportOnly: boolean;
  private: "auto" | "true" | "false";
  privateKey: string;
  shard: string;
  merge: string[];
  commentFrom: string;
}

const DEFAULT_PATIENCE_SECONDS = 120;

/** A path may have been typed on Windows. */
const withSlashes = (path: string) => path.replaceAll("\\", "/");
const pathInput = (name: string) => withSlashes(getInput(name));

/** The first word is the default. */
function choice<const Word extends string>(name: string, words: Word[]): Word {
  const given = getInput(name).toLowerCase() || words[0]!;
  const word = words.find((each) => each === given);
  if (!word) throw new HashproofError(`The input \`${name}\` cannot be ${quote(given)}. ${suggest(given, words)}`);
  return word;
}

export function loadInputs(): Inputs {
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
  const patienceSeconds = Number(getInput("api-timeout") || DEFAULT_PATIENCE_SECONDS);
  if (!(patienceSeconds > 0)) throw new HashproofError("The input `api-timeout` is a number of seconds above 0.");
  const spec = pathInput("spec") || DEFAULT_SPEC;
  const specPath = nameIn(workspace, resolve(workingDirectory, spec));
  const variant = variantOf(getInput("key"), shard ? parseShard(shard) : undefined);
  return {
    workspace,
    workingDirectory,
    spec,
    specPath,
    key: variant ? `${specPath} (${variant})` : specPath,
    out: pathInput("out") || DEFAULT_OUT,
    token,
    patienceSeconds,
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
