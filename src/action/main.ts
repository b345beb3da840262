import { randomUUID } from "node:crypto";
import { join, normalize } from "node:path";
import * as core from "@actions/core";
import { context } from "@actions/github";
import { CACHE_HOME } from "../cache-home.ts";
import { describeError, messageOf } from "../errors.ts";
import { MAX_COMMENT_BYTES, upsertComment } from "../github/comment.ts";
import { type Results, renderMarkdown, renderTerminal, run } from "../index.ts";
import { renderError } from "../report/markdown.ts";
import { verdictOf } from "../report/verdict.ts";
import { type Inputs, loadInputs } from "./inputs.ts";

/** GitHub drops a step's summary whole past 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

async function main(): Promise<void> {
  const inputs = loadInputs();
  process.env.HASHPROOF_NATIVE ||= join(process.env.RUNNER_TOOL_CACHE || CACHE_HOME, "hashproof");

  let results: Results;
  try {
    results = await run({ spec: inputs.spec, out: inputs.out, log: core.info });
  } catch (error) {
    core.setOutput("status", "error");
    await publish(inputs, () => renderError(describeError(error)));
    throw error;
  }
  logAsText(renderTerminal(results));
  core.setOutput("status", results.status);
  await publish(inputs, (maxBytes) => renderMarkdown(results, maxBytes));
  if (results.status === "fail") core.setFailed(`hashproof: ${verdictOf(results).headline}.`);
}

/** The runner obeys commands in a step's output, and fixture names are part of this text. */
function logAsText(text: string): void {
  const token = randomUUID();
  core.info(`::stop-commands::${token}\n${text}::${token}::`);
}

/** A report that cannot be shown never changes the verdict. */
async function publish({ token, spec }: Inputs, render: (maxBytes: number) => string): Promise<void> {
  const warn = (what: string) => (error: unknown) => core.warning(`${what}: ${messageOf(error)}`);
  await core.summary.addRaw(render(MAX_SUMMARY_BYTES)).write().catch(warn("Could not write the job summary"));
  const pullRequest = context.payload.pull_request?.number;
  if (pullRequest === undefined || !token) return;
  const key = JSON.stringify([context.workflow, context.job, normalize(spec)]);
  await upsertComment(token, pullRequest, key, render(MAX_COMMENT_BYTES)).catch(
    warn("Could not comment on the pull request (the job needs `pull-requests: write`)"),
  );
}

await main().catch((error) => core.setFailed(describeError(error)));
