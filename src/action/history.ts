import { context } from "@actions/github";
import { type HistoryBranch, openHistoryBranch } from "../commands/ci.ts";
import { connect } from "../github/client.ts";
import type { Results } from "../index.ts";
import { sha256Of } from "../support/digest.ts";
import type { Inputs } from "./inputs.ts";

export interface KeptHistory {
  /** Fetches it, once. */
  folder(): Promise<string>;
  /** Records a run of the default branch, and no other. */
  record(results: Results): Promise<void>;
}

export function keptHistory(inputs: Inputs, scratch: () => Promise<string>): KeptHistory | undefined {
  const { historyBranch: branch, gitAuth } = inputs;
  if (!branch) return undefined;
  const url = `${gitAuth.serverUrl}/${context.repo.owner}/${context.repo.repo}`;
  let opened: Promise<HistoryBranch> | undefined;
  const open = () =>
    (opened ??= scratch().then((folder) => openHistoryBranch(url, branch, subfolderOf(inputs), folder, gitAuth)));
  return {
    folder: async () => (await open()).folder,
    async record(results) {
      if (!(await isOfDefaultBranch(inputs))) return;
      const { payload, sha, runId } = context;
      // Only a push's payload gives this in seconds. Running the job again keeps it.
      const pushed = payload.repository?.pushed_at;
      const date = new Date(typeof pushed === "number" ? pushed * 1000 : performance.timeOrigin);
      await (await open()).record(results, { commit: sha, run: String(runId), date });
    },
  };
}

async function isOfDefaultBranch(inputs: Inputs): Promise<boolean> {
  const { eventName, payload, ref } = context;
  // These events run on the default branch's ref, while the job may have checked out someone's proposal.
  if (payload.pull_request || payload.issue?.pull_request || payload.merge_group) return false;
  // A schedule always runs there, and its payload may have no repository.
  if (eventName === "schedule") return true;
  const main =
    payload.repository?.default_branch ?? (await connect(inputs).rest.repos.get(context.repo)).data.default_branch;
  const upstream = payload.workflow_run;
  if (upstream && (upstream.head_branch !== main || upstream.event.startsWith("pull_request"))) return false;
  return ref === `refs/heads/${main}`;
}

/** The spec's path as one folder's name. A name that had to be changed gets a digest, so that no two collide. */
function subfolderOf({ key }: Inputs): string {
  const plain = key.replace(/[^\w.-]+|^\./g, "-");
  return plain === key ? key : `${plain.slice(0, 100)}-${sha256Of(key).slice(0, 8)}`;
}
