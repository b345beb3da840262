import { context } from "@actions/github";
import { ACCEPTABLE, type Acceptable } from "../results/kinds.ts";
import type { Client } from "./client.ts";

/** The kinds that labels accept for this run. They are read from the API, because a re-run replays the old payload. */
export async function acceptedByLabels(client: Client): Promise<Acceptable[]> {
  const labels = new Set((await labelsOf(client)).map(({ name }) => name.toLowerCase()));
  return ACCEPTABLE.filter((kind) => labels.has(`hashproof:accept-${kind}`));
}

/** A push's payload lists up to 2,048 commits; its newest are enough to find the pull requests that it merged. */
const MAX_COMMITS = 50;

async function labelsOf(client: Client): Promise<{ name: string }[]> {
  const { eventName, payload, repo, sha, ref } = context;
  const queued = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? "")?.[1];
  const number = payload.pull_request?.number ?? (queued && Number(queued));
  if (number)
    return client.paginate(client.rest.issues.listLabelsOnIssue, { ...repo, issue_number: number, per_page: 100 });
  // A scheduled run at the same commit may test a new model, which no label has accepted.
  if (eventName !== "push") return [];

  const pushed = new Set([sha, ...(payload.commits ?? []).map(({ id }: { id: string }) => id)]);
  const labels = [];
  for (const commit of new Set([sha, ...[...pushed].slice(-MAX_COMMITS)])) {
    const pulls = await client.paginate(client.rest.repos.listPullRequestsAssociatedWithCommit, {
      ...repo,
      commit_sha: commit,
    });
    const relevant = pulls.filter(({ merged_at, merge_commit_sha, state, head }) =>
      merged_at
        ? pushed.has(merge_commit_sha)
        : state === "open" && ref === `refs/heads/${head.ref}` && head.repo?.full_name === `${repo.owner}/${repo.repo}`,
    );
    labels.push(...relevant.flatMap((pull) => pull.labels));
  }
  return labels;
}
