// The ways for a step to get its results: a whole run, one shard, a merge of shards, or another job's upload.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { context } from "@actions/github";
import { sumBy } from "es-toolkit";
import { inspectSpec, parseAccept, readAndSetUp, readGuardedResults } from "../commands/ci.ts";
import { connect } from "../github/client.ts";
import { acceptedByLabels } from "../github/labels.ts";
import { type Acceptable, merge, type Results, type RunOptions, run, runShard } from "../index.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { numeral, quote } from "../support/text.ts";
import { chooseBaseline, chooseBaselineOfMerge } from "./baseline.ts";
import { withActionsCache } from "./cache.ts";
import type { LazyHistory } from "./history.ts";
import type { Inputs } from "./inputs.ts";
import { logAsText, withLogAsText } from "./log.ts";
import { choosePrivacy } from "./privacy.ts";

const MAX_UPLOAD_MIB = 256;
const MAX_HASHES_MIB = 1024;

export async function runWhole(inputs: Inputs, history?: LazyHistory): Promise<Results> {
  const accept = await accepted(inputs);
  return withRunOptions(inputs, history, (options) => run({ ...options, accept }));
}

export function runOneShard(inputs: Inputs, history?: LazyHistory) {
  return withRunOptions(inputs, history, (options) => runShard({ ...options, out: inputs.out, shard: inputs.shard }));
}

export async function mergeShards(inputs: Inputs, history?: LazyHistory): Promise<Results> {
  assertUnprivileged();
  const baseline = await chooseBaselineOfMerge(inputs, history);
  const accept = await accepted(inputs);
  const options = { ...commonOptions(inputs), ...baseline, accept, private: inputs.private === "true" };
  // Rendering the report's pictures runs the spec's transforms, which may print.
  return withLogAsText(() => merge(inputs.merge, options));
}

/** Reads the results that another job uploaded. They are untrusted, since the pull request's author controls them. */
export async function readUploaded(path: string): Promise<Results> {
  const find = (file: string) => lstatSync(file, { throwIfNoEntry: false });
  const file = find(path)?.isDirectory() ? join(path, "results.json") : path;
  if (!find(file)) throw new HashproofError(`The run left no results at ${quote(file)}. Its own log says why.`);
  const assertWithin = (limit: number, files: string[], what: string) => {
    // A link could name any file of this job, which a parser's error would then quote.
    const odd = files.find((each) => find(each)?.isFile() === false);
    if (odd) throw new HashproofError(`${quote(odd)} is not a plain file.`);
    if (sumBy(files, (each) => find(each)?.size ?? 0) > limit * 2 ** 20)
      throw new HashproofError(`${what} past the limit of ${numeral(limit)} MiB.`);
  };
  assertWithin(MAX_UPLOAD_MIB, [file], `${quote(file)} is`);
  return readGuardedResults(file, (hashFiles) =>
    assertWithin(MAX_HASHES_MIB, hashFiles, `The hashes of ${quote(file)} are`),
  );
}

const commonOptions = ({ spec, out, privateKey }: Inputs) => ({ spec, out, privateKey, log: core.info });

async function withRunOptions<Result>(
  inputs: Inputs,
  history: LazyHistory | undefined,
  work: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  assertUnprivileged();
  const privacy = await setUpAndChoosePrivacy(inputs);
  const options = { ...commonOptions(inputs), ...privacy, ...(await chooseBaseline(inputs, history)) };
  const logged = (cache: boolean) => withLogAsText(() => work({ ...options, cache }));
  // A private run caches only in a folder that the user chose: forks can read the default branch's caches,
  // and many workflows save all of ~/.cache.
  if (options.private) return logged(Boolean(process.env.HASHPROOF_CACHE));
  return withActionsCache(`${context.job} ${inputs.key} ${inputs.shard}`, () => logged(true));
}

/** A `setup` may add images that git does not track, so a run that is not private is checked again after the setup. */
async function setUpAndChoosePrivacy(inputs: Inputs): Promise<RunOptions> {
  const privacy = await choosePrivacy(inputs);
  // `hideUntracked` is set only if the run is public because git tracks all its images.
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

/** What the input `accept` and the pull request's labels accept. Labels that cannot be read accept nothing. */
async function accepted(inputs: Inputs): Promise<Acceptable[]> {
  const given = parseAccept([inputs.accept]);
  if (!inputs.token) return given;
  const labelled = await acceptedByLabels(connect(inputs)).catch((error) => {
    logAsText(`Could not read the pull request's labels: ${messageOf(error)}`);
    return [];
  });
  return [...given, ...labelled];
}
