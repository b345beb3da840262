// Shows a report in the job summary and on the pull request. A failure to show it never changes the verdict.
import * as core from "@actions/core";
import { context } from "@actions/github";
import { code, shortened } from "../commands/ci.ts";
import { type ApiError, connect, isForbidden } from "../github/client.ts";
import { upsertComment } from "../github/comment.ts";
import { originOfEvent, pullRequestsOfEvent } from "../github/pulls.ts";
import { DEFAULT_SPEC } from "../support/defaults.ts";
import { messageOf } from "../support/errors.ts";
import { openGit } from "../support/git.ts";
import type { Inputs } from "./inputs.ts";

/** GitHub drops a step's whole summary if it exceeds 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

type Render = (maxBytes: number) => string;

export async function publish(inputs: Inputs, failed: boolean, report: Render): Promise<void> {
  const render = withLabelAndFooter(inputs, report);
  await core.summary
    .addRaw(render(MAX_SUMMARY_BYTES))
    .write()
    .catch((error) => core.warning(`Could not write the job summary: ${messageOf(error)}`));
  // Shards do not comment, since the merge comments for all of them.
  if (inputs.comment === "never" || inputs.shard || !inputs.token) return;
  await comment(inputs, failed, render).catch(logCommentError);
}

/** Adds the spec's name to the heading, and a footer that links to the run. */
function withLabelAndFooter({ key, commentFrom, reportOnly }: Inputs, report: Render): Render {
  const { run, commit } = originOfEvent();
  const { owner, repo } = context.repo;
  const label = key === DEFAULT_SPEC ? "" : ` (${code(key)})`;
  const notes = [
    ...(run ? [`[The run and its report](${context.serverUrl}/${owner}/${repo}/actions/runs/${run}).`] : []),
    ...(commit ? [`Commit ${code(commit.slice(0, 7))}.`] : []),
    ...(commentFrom ? ["These results come from the pull request's own job."] : []),
    ...(reportOnly ? ["Report only: a failed check does not fail the job."] : []),
  ];
  const footer = notes.length > 0 ? `\n<sub>${notes.join(" ")}</sub>\n` : "";
  return (maxBytes) => report(maxBytes - Buffer.byteLength(label + footer)).replace("\n", () => `${label}\n`) + footer;
}

async function comment(inputs: Inputs, failed: boolean, render: Render): Promise<void> {
  const origin = originOfEvent();
  const upstream = context.payload.workflow_run;
  // A `workflow_run` job checks out the default branch by default, and its verdict is then not the pull request's.
  if (upstream && !inputs.commentFrom && inputs.merge.length === 0) {
    if ((await (await openGit(".")).ask(["rev-parse", "HEAD"])) !== origin.commit) return;
  }
  const client = connect(inputs);
  const key = JSON.stringify([context.workflow, context.job, inputs.key, upstream?.name]);
  const pulls = await pullRequestsOfEvent(client).catch((error: ApiError) => {
    // A workflow for pushes need not have been given any access to pull requests.
    if (!upstream && isForbidden(error)) return [];
    throw error;
  });
  if (pulls.length === 0) core.info("No open pull request ends at this commit, so the report is in the job summary.");
  for (const pull of pulls)
    await upsertComment(client, pull, { key, render, origin, create: failed || inputs.comment === "always" });
}

function logCommentError(error: ApiError): void {
  if (!isForbidden(error)) {
    core.warning(`Could not comment on the pull request: ${shortened(messageOf(error), 500)}`);
    return;
  }
  core.notice(
    "The token is read-only, so the report is in the job summary and not in a comment. Give the job " +
      "`pull-requests: write`. For forks and Dependabot, comment from a `workflow_run` job with the input " +
      "`comment-from`, as hashproof's examples/workflows/forks-comment.yml does. `comment: never` silences this.",
  );
}
