import { context } from "@actions/github";
import { sha256Of } from "../digest.ts";
import { HashproofError } from "../errors.ts";
import { connect } from "../github/client.ts";
import { type HistoryBranch, openHistoryBranch } from "../history/branch.ts";
import type { Results } from "../results/results.ts";
import { quote } from "../text.ts";
import type { Inputs } from "./inputs.ts";

export interface KeptHistory {
  open(): Promise<HistoryBranch>;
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
    open,
    async record(results) {
      const { payload, ref, sha, runId } = context;
      // These events run on the default branch's ref, while the job may have checked out someone's proposal.
      if (payload.pull_request || payload.issue?.pull_request || payload.merge_group) return;
      // A schedule's payload may have no repository; it always runs on the default branch.
      const main =
        payload.repository?.default_branch ??
        (context.eventName === "schedule"
          ? ref.slice("refs/heads/".length)
          : (await connect(inputs).rest.repos.get(context.repo)).data.default_branch);
      const upstream = payload.workflow_run;
      if (
        ref !== `refs/heads/${main}` ||
        (upstream && (upstream.head_branch !== main || upstream.event.startsWith("pull_request")))
      )
        return;
      if (branch === main) throw new HashproofError(`The history needs a branch of its own, not ${quote(main)}.`);
      await (await open()).record(results, { commit: sha, run: String(runId) });
    },
  };
}

/** The spec's path as one folder's name. A name that had to be changed gets a digest, so that no two collide. */
function subfolderOf({ key }: Inputs): string {
  const plain = key.replace(/[^\w.-]+|^\./g, "-");
  return plain === key ? key : `${plain.slice(0, 100)}-${sha256Of(key).slice(0, 8)}`;
}
