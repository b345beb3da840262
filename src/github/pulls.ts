import { context } from "@actions/github";
import type { Client } from "./client.ts";

/** The workflow run whose results a comment shows. */
export interface Origin {
  run: number;
  commit: string;
  /** True for a pull request's own run, which unlike a push's is compared with the base. */
  ofPull: boolean;
}

/** The run that this event reports on: itself, or the one that a `workflow_run` follows. */
export function originOfEvent(): Origin {
  const { pull_request: pull, workflow_run: upstream } = context.payload;
  if (upstream)
    return { run: upstream.id ?? 0, commit: upstream.head_sha ?? "", ofPull: upstream.event === "pull_request" };
  return { run: context.runId || 0, commit: (pull ? pull.head?.sha : context.sha) ?? "", ofPull: Boolean(pull) };
}

/** The numbers of the pull requests that this event is about. They come from the event alone. */
export async function pullRequestsOfEvent(client: Client): Promise<number[]> {
  const { pull_request: pull } = context.payload;
  return pull ? [pull.number] : (await pullRequestsOfBranch(client)).map(({ number }) => number);
}

/** The open pull requests that end at this event's commit, on its branch. A payload's own list is empty for a fork. */
export async function pullRequestsOfBranch(client: Client) {
  const tip = tipOfEvent();
  if (!tip) return [];
  const pulls = await client.paginate(client.rest.pulls.list, {
    ...context.repo,
    state: "open",
    head: `${tip.repository.split("/")[0]}:${tip.branch}`,
    per_page: 100,
  });
  // Anyone can push another's commit to a fork of their own, so the repository must agree too.
  return pulls.filter(
    ({ head }) => head.sha === tip.sha && head.ref === tip.branch && head.repo?.full_name === tip.repository,
  );
}

function tipOfEvent(): { repository: string; branch: string; sha: string } | undefined {
  const { eventName, payload, repo, sha, ref } = context;
  const { head_repository: from, head_branch, head_sha } = payload.workflow_run ?? {};
  if (from && head_branch) return { repository: from.full_name, branch: head_branch, sha: head_sha };
  if ((eventName !== "push" && eventName !== "workflow_dispatch") || !ref?.startsWith("refs/heads/")) return undefined;
  return { repository: `${repo.owner}/${repo.repo}`, branch: ref.slice("refs/heads/".length), sha };
}

/** The merge base of `base` and `head`, which a shallow checkout cannot tell. */
export async function mergeBaseOf(client: Client, base: string, head: string): Promise<string> {
  const basehead = `${base}...${head}`;
  const { data } = await client.rest.repos.compareCommitsWithBasehead({ ...context.repo, basehead, per_page: 1 });
  return data.merge_base_commit.sha;
}
