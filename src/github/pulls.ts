import { context } from "@actions/github";
import type { Client } from "./client.ts";
import type { Origin } from "./comment.ts";

/** The run that this event reports on: itself, or the one that a `workflow_run` follows. */
export function originOfEvent(): Origin {
  const { pull_request: pull, workflow_run: upstream } = context.payload;
  if (upstream)
    return { run: upstream.id ?? 0, commit: upstream.head_sha ?? "", ofPull: upstream.event === "pull_request" };
  return { run: context.runId || 0, commit: (pull ? pull.head?.sha : context.sha) ?? "", ofPull: Boolean(pull) };
}

/** The open pull requests whose newest commit this event is about. They come from the event alone. */
export async function pullRequestsOfEvent(client: Client): Promise<number[]> {
  const { eventName, payload, repo, sha, ref } = context;
  if (payload.pull_request) return [payload.pull_request.number];
  if (payload.workflow_run) return ofWorkflowRun(client, payload.workflow_run);
  if ((eventName !== "push" && eventName !== "workflow_dispatch") || !ref?.startsWith("refs/heads/")) return [];
  const pulls = await client.paginate(client.rest.repos.listPullRequestsAssociatedWithCommit, {
    ...repo,
    commit_sha: sha,
    per_page: 100,
  });
  return pulls
    .filter(({ state, head }) => state === "open" && head.sha === sha && ref === `refs/heads/${head.ref}`)
    .map(({ number }) => number);
}

interface WorkflowRun {
  head_sha: string;
  head_branch?: string;
  head_repository?: { full_name: string };
}

/** The payload's own list is empty for a fork, and can hold other repositories' pull requests. */
async function ofWorkflowRun(
  client: Client,
  { head_sha, head_branch, head_repository }: WorkflowRun,
): Promise<number[]> {
  const from = head_repository?.full_name;
  const pulls = await client.paginate(client.rest.pulls.list, {
    ...context.repo,
    state: "open",
    ...(from && head_branch ? { head: `${from.split("/")[0]}:${head_branch}` } : {}),
    per_page: 100,
  });
  // Anyone can push another's commit to a fork of their own, so the repository must agree too.
  return pulls
    .filter(({ head }) => head.sha === head_sha && (from === undefined || head.repo?.full_name === from))
    .map(({ number }) => number);
}
