import { join, resolve } from "node:path";
import * as core from "@actions/core";
import { markUnfinished, prose, renderError, reportOf, shardMessage } from "../commands/ci.ts";
import { type Results, renderMarkdown, renderTerminal, SpecError } from "../index.ts";
import { CACHE_HOME } from "../support/cache-home.ts";
import { describeError } from "../support/errors.ts";
import { trustRepository } from "../support/git.ts";
import { textOf } from "../support/message.ts";
import { withScratch } from "../support/scratch.ts";
import { annotateFailures, annotateProblems } from "./annotations.ts";
import { lazyHistory } from "./history.ts";
import { type Inputs, loadInputs } from "./inputs.ts";
import { logAsText } from "./log.ts";
import { mergeShards, readUploaded, runOneShard, runWhole } from "./measure.ts";
import { publish } from "./publish.ts";

/** Keeps an error within an annotation's limit of 4,096 characters. */
const MAX_ERROR = 4000;

async function main(): Promise<void> {
  core.setOutput("status", "error");
  const inputs = loadInputs();
  process.chdir(inputs.workingDirectory);
  process.env.HASHPROOF_NATIVE ||= join(process.env.RUNNER_TOOL_CACHE || CACHE_HOME, "hashproof");
  const showError = async (error: unknown) => {
    if (error instanceof SpecError) await annotateProblems(error, inputs);
    await publish(inputs, true, () => renderError(describeError(error)));
    throw error;
  };
  if (inputs.commentFrom) {
    const uploaded = readUploaded(inputs.commentFrom);
    return uploaded.then((results) => show(results, inputs)).catch(showError);
  }

  markUnfinished(inputs.out);
  trustCheckout(inputs);
  core.setOutput("report", resolve(inputs.out));
  await withScratch(async (scratch) => {
    const history = lazyHistory(inputs, scratch);
    if (inputs.shard) {
      const line = shardMessage(await runOneShard(inputs, history).catch(showError));
      logAsText(textOf(line));
      core.setOutput("status", "measured");
      return publish(inputs, false, () => `## hashproof\n\n${prose(line)}\n`);
    }
    const results = await (inputs.merge.length > 0 ? mergeShards : runWhole)(inputs, history).catch(showError);
    await show(results, inputs);
    await annotateFailures(results, inputs);
    if (results.status === "fail")
      (inputs.reportOnly ? core.warning : core.setFailed)(`hashproof: ${reportOf(results).verdict.headline}.`);
    // A failure to record fails the step: otherwise the next run would be compared with an older model, unnoticed.
    await history?.record(results);
  });
}

/** In a container job the checkout has another owner, and actions/checkout trusts it for its own step only. */
function trustCheckout({ workspace, specPath }: Inputs): void {
  const parts = specPath.split("/");
  if (parts[0] === "..") return;
  for (const depth of parts.keys()) trustRepository(resolve(workspace, ...parts.slice(0, depth)));
}

async function show(results: Results, inputs: Inputs): Promise<void> {
  const { status, accepted } = results;
  const { checks, failed } = reportOf(results).verdict;
  logAsText(renderTerminal(results));
  const outputs = { status, checks, failures: failed, accepted: accepted.length };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  await publish(inputs, status === "fail", (maxBytes) => renderMarkdown(results, maxBytes));
}

await main().catch((error) => {
  const message = describeError(error);
  if (message.length > MAX_ERROR) logAsText(message);
  core.setFailed(message.slice(0, MAX_ERROR));
});
