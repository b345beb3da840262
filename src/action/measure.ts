// The ways in which a step comes by its results.

import * as core from "@actions/core";
import { context } from "@actions/github";
import { inspectSpec, parseAccept, readAndSetUp } from "../commands/ci.ts";
import { connect } from "../github/client.ts";
import { acceptedByLabels } from "../github/labels.ts";
import type { Acceptable } from "../index.ts";
import { merge, type Results, type RunOptions, run, runShard, type ShardReport } from "../index.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { chooseBaseline, chooseBaselineOfMerge } from "./baseline.ts";
import { withActionsCache } from "./cache.ts";
import type { KeptHistory } from "./history.ts";
import type { Inputs } from "./inputs.ts";
import { logAsText, withLogAsText } from "./log.ts";
import { choosePrivacy } from "./privacy.ts";

export async function runWhole(inputs: Inputs, history?: KeptHistory): Promise<Results> {
  const accept = await accepted(inputs);
  return measuring(inputs, history, (options) => run({ ...options, accept }));
}

export function runPart(inputs: Inputs, history?: KeptHistory): Promise<ShardReport> {
  return measuring(inputs, history, (options) => runShard({ ...options, out: inputs.out, shard: inputs.shard }));
}

export async function mergeParts(inputs: Inputs, history?: KeptHistory): Promise<Results> {
  assertUnprivileged();
  const baseline = await chooseBaselineOfMerge(inputs, history);
  const accept = await accepted(inputs);
  // The pictures run the spec's transforms, which may print.
  return withLogAsText(() =>
    merge(inputs.merge, { ...commonOptions(inputs), ...baseline, accept, private: inputs.private === "true" }),
  );
}

const commonOptions = ({ spec, out, privateKey }: Inputs) => ({ spec, out, privateKey, log: core.info });

async function measuring<Result>(
  inputs: Inputs,
  history: KeptHistory | undefined,
  work: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  assertUnprivileged();
  const options = {
    ...commonOptions(inputs),
    ...(await setUpAndChoosePrivacy(inputs)),
    ...(await chooseBaseline(inputs, history)),
  };
  const logged = (cache: boolean) => withLogAsText(() => work({ ...options, cache }));
  // A fork's pull request can read the default branch's caches, and many workflows save all of ~/.cache.
  if (options.private) return logged(Boolean(process.env.HASHPROOF_CACHE));
  return withActionsCache(`${context.job} ${inputs.key} ${inputs.shard}`, () => logged(true));
}

/** A `setup` may add images that git does not track, so a run is only known to be open once the setup has run. */
async function setUpAndChoosePrivacy(inputs: Inputs): Promise<RunOptions> {
  const privacy = await choosePrivacy(inputs);
  // This is set only where the run is open because git tracks all its images.
  if (!privacy.hideUntracked) return privacy;
  if (!(await inspectSpec(inputs.spec))?.hasSetup) return privacy;
  await withLogAsText(() => readAndSetUp(commonOptions(inputs)));
  return { ...(await choosePrivacy(inputs)), setup: false };
}

function assertUnprivileged(): void {
  if (context.eventName !== "pull_request_target") return;
  throw new HashproofError(
    "On `pull_request_target` a run either tests the base and not the change, or runs a fork's code with your " +
      "secrets. Use `pull_request`, and `comment-from` in a `workflow_run` job for comments on forks.",
  );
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
