// The ways in which a step comes by its results.
import * as core from "@actions/core";
import { context } from "@actions/github";
import { HashproofError, messageOf } from "../errors.ts";
import { connect } from "../github/client.ts";
import { acceptedByLabels } from "../github/labels.ts";
import { merge, type Results, type RunOptions, run, runShard, type ShardReport } from "../index.ts";
import type { Acceptable } from "../results/kinds.ts";
import { parseAccept } from "../run/accept.ts";
import { chooseBaseline } from "./baseline.ts";
import { withActionsCache } from "./cache.ts";
import type { KeptHistory } from "./history.ts";
import type { Inputs } from "./inputs.ts";
import { logAsText, withLogAsText } from "./log.ts";
import { isPrivateRun } from "./privacy.ts";

export async function runWhole(inputs: Inputs, history?: KeptHistory): Promise<Results> {
  const accept = await accepted(inputs);
  return measuring(inputs, history, (options) => run({ ...options, accept }));
}

export function runPart(inputs: Inputs, history?: KeptHistory): Promise<ShardReport> {
  return measuring(inputs, history, (options) => runShard({ ...options, out: inputs.out, shard: inputs.shard }));
}

export async function mergeParts(inputs: Inputs, history?: KeptHistory): Promise<Results> {
  const { spec, out, privateKey } = inputs;
  // A base whose hashers must run is the shards' to measure.
  const { baseline, against } = await chooseBaseline(inputs, history?.open);
  if (against !== undefined && inputs.baseline !== "auto")
    throw new HashproofError("A merge hashes nothing. Give the base's folder as `baseline` to the shards instead.");
  const accept = await accepted(inputs);
  return merge(inputs.merge, { spec, out, privateKey, baseline, accept, private: inputs.private === "true" });
}

async function measuring<Result>(
  inputs: Inputs,
  history: KeptHistory | undefined,
  work: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  if (context.eventName === "pull_request_target") {
    throw new HashproofError(
      "On `pull_request_target` a run either tests the base and not the change, or runs a fork's code with your " +
        "secrets. Use `pull_request`, and `comment-from` in a `workflow_run` job for comments on forks.",
    );
  }
  const { spec, out, privateKey } = inputs;
  const isPrivate = await isPrivateRun(inputs);
  const baseline = await chooseBaseline(inputs, history?.open);
  const logged = () =>
    withLogAsText(isPrivate, () => work({ spec, out, privateKey, private: isPrivate, ...baseline, log: core.info }));
  // A fork's pull request can read the default branch's cache.
  return isPrivate ? logged() : withActionsCache(`${context.job} ${inputs.key} ${inputs.shard}`, logged);
}

/** Labels that cannot be read accept nothing. */
async function accepted(inputs: Inputs): Promise<Acceptable[]> {
  const given = parseAccept([inputs.accept]);
  if (!inputs.token) return given;
  const labelled = await acceptedByLabels(connect(inputs)).catch((error) => {
    logAsText(`Could not read the pull request's labels: ${messageOf(error)}`);
    return [];
  });
  return [...given, ...labelled];
}
