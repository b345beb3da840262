import { context } from "@actions/github";
import { ACCEPTABLE, type Acceptable } from "../results/acceptable.ts";
import type { Client } from "./client.ts";
import { pullRequestsOfBranch } from "./pulls.ts";

/** The kinds that labels accept for this run. They are read from the API, because a re-run replays the old payload. */
export async function acceptedByLabels(client: Client): Promise<Acceptable[]> {
  const labels = new Set((await labelsOf(client)).map(({ name }) => name.toLowerCase()));
  return ACCEPTABLE.filter((kind) => labels.has(`hashproof:accept-${kind}`));
}

/** A push's payload lists up to 2,048 commits; its newest are enough to find the pull requests that it merged. */
const MAX_COMMITS = 50;

async function labelsOf(client: Client): Promise<{ name: string }[]> {
  const { payload, repo } = context;
  const queued = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? "")?.[1];
  const number = payload.pull_request?.number ?? (queued && Number(queued));
  if (number)
    return client.paginate(client.rest.issues.listLabelsOnIssue, { ...repo, issue_number: number, per_page: 100 });
  // Skips pull requests from the default branch, as into a release branch: their labels would accept every push to it.
  const open = (await pullRequestsOfBranch(client)).filter(
    ({ head }) =>
      head.ref !== payload.repository?.default_branch || head.repo.full_name !== `${repo.owner}/${repo.repo}`,
  );
  return [...open, ...(await mergedByEvent(client))].flatMap(({ labels }) => labels);
}

async function mergedByEvent(client: Client) {
  const { eventName, payload, repo, sha } = context;
  const { event = eventName, head_sha: tip = sha } = payload.workflow_run ?? {};
  // A scheduled run at the same commit may test a new model, which no label has accepted.
  if (event !== "push") return [];
  const pushed = new Set([...(payload.commits ?? []).map(({ id }: { id: string }) => id), tip]);
  const merged = [];
  for (const commit_sha of [...pushed].slice(-MAX_COMMITS)) {
    const route = client.rest.repos.listPullRequestsAssociatedWithCommit;
    const pulls = await client.paginate(route, { ...repo, commit_sha });
    merged.push(...pulls.filter(({ merged_at, merge_commit_sha }) => merged_at && pushed.has(merge_commit_sha)));
  }
  return merged;
}
