import { randomUUID } from "node:crypto";
import { join } from "node:path";
import * as core from "@actions/core";
import { context } from "@actions/github";
import { CACHE_HOME } from "../cache-home.ts";
import { describeError, messageOf } from "../errors.ts";
import { connect } from "../github/client.ts";
import { MAX_COMMENT_BYTES, upsertComment } from "../github/comment.ts";
import { acceptedByLabels } from "../github/labels.ts";
import { type Results, renderMarkdown, renderTerminal, run } from "../index.ts";
import { renderError } from "../report/markdown.ts";
import { verdictOf } from "../report/verdict.ts";
import { parseAccept } from "../run/accept.ts";
import { withScratch } from "../run/scratch.ts";
import { chooseBaseline } from "./baseline.ts";
import { withActionsCache } from "./cache.ts";
import { type KeptHistory, keptHistory } from "./history.ts";
import { type Inputs, loadInputs } from "./inputs.ts";

/** GitHub drops a step's summary whole past 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

async function main(): Promise<void> {
  const inputs = loadInputs();
  process.env.HASHPROOF_NATIVE ||= join(process.env.RUNNER_TOOL_CACHE || CACHE_HOME, "hashproof");

  await withScratch(async (scratch) => {
    const history = keptHistory(inputs, scratch);
    const results = await runSpec(inputs, history).catch(async (error) => {
      core.setOutput("status", "error");
      await publish(inputs, () => renderError(describeError(error)));
      throw error;
    });
    logAsText(renderTerminal(results));
    core.setOutput("status", results.status);
    await publish(inputs, (maxBytes) => renderMarkdown(results, maxBytes));
    if (results.status === "fail") core.setFailed(`hashproof: ${verdictOf(results).headline}.`);
    // If this fails so does the step: the next run would otherwise be compared with an older model, unnoticed.
    await history?.record(results);
  });
}

async function runSpec(inputs: Inputs, history: KeptHistory | undefined): Promise<Results> {
  const baseline = await chooseBaseline(inputs, history?.open);
  const accept = parseAccept([inputs.accept, ...(await labelled(inputs))]);
  return withActionsCache(`${context.job} ${inputs.key}`, () =>
    run({ spec: inputs.spec, out: inputs.out, ...baseline, accept, log: core.info }),
  );
}

/** Labels that cannot be read accept nothing. */
async function labelled({ token }: Inputs): Promise<string[]> {
  if (!token) return [];
  return acceptedByLabels(connect(token)).catch((error) => {
    core.info(`Could not read the pull request's labels: ${messageOf(error)}`);
    return [];
  });
}

/** The runner obeys commands in a step's output, and fixture names are part of this text. */
function logAsText(text: string): void {
  const token = randomUUID();
  core.info(`::stop-commands::${token}\n${text}::${token}::`);
}

/** A report that cannot be shown never changes the verdict. */
async function publish({ token, key: specKey }: Inputs, render: (maxBytes: number) => string): Promise<void> {
  const warn = (what: string) => (error: unknown) => core.warning(`${what}: ${messageOf(error)}`);
  await core.summary.addRaw(render(MAX_SUMMARY_BYTES)).write().catch(warn("Could not write the job summary"));
  const pullRequest = context.payload.pull_request?.number;
  if (pullRequest === undefined || !token) return;
  const key = JSON.stringify([context.workflow, context.job, specKey]);
  await upsertComment(connect(token), pullRequest, key, render(MAX_COMMENT_BYTES)).catch(
    warn("Could not comment on the pull request (the job needs `pull-requests: write`)"),
  );
}

await main().catch((error) => core.setFailed(describeError(error)));
