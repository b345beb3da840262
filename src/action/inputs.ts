import { relative, sep } from "node:path";
import { getInput } from "@actions/core";
import { context } from "@actions/github";
import { DEFAULT_OUT, DEFAULT_SPEC } from "../defaults.ts";
import type { GitAuth } from "../history/git.ts";

export interface Inputs {
  spec: string;
  /** Tells this spec's comment, cache and history from those of others in the repository. */
  key: string;
  out: string;
  token: string;
  gitAuth: GitAuth;
  baseline: string;
  accept: string;
  historyBranch: string;
}

export function loadInputs(): Inputs {
  const token = getInput("token");
  // Workers inherit the environment, and they run what the pull request supplies.
  delete process.env.INPUT_TOKEN;
  const spec = getInput("spec") || DEFAULT_SPEC;
  return {
    spec,
    key: relative(".", spec).replaceAll(sep, "/"),
    out: getInput("out") || DEFAULT_OUT,
    token,
    gitAuth: { serverUrl: context.serverUrl, token },
    baseline: getInput("baseline") || "auto",
    accept: getInput("accept"),
    historyBranch: getInput("history-branch"),
  };
}
