import { context } from "@actions/github";
import { once } from "es-toolkit";
import { openHistoryBranch } from "../commands/ci.ts";
import { connect } from "../github/client.ts";
import type { Results } from "../index.ts";
import { sha256Of } from "../support/digest.ts";
import type { Inputs } from "./inputs.ts";

export interface LazyHistory {
  /** Fetches what a run needs of the history branch, and returns the folder of this spec's history. */
  folder(): Promise<string>;
  /** Records a run of the default branch, and no other. */
  record(results: Results): Promise<void>;
}

export function lazyHistory(inputs: Inputs, scratch: () => Promise<string>): LazyHistory | undefined {
  const { historyBranch: branch, gitAuth } = inputs;
  if (!branch) return undefined;
  const url = `${gitAuth.serverUrl}/${context.repo.owner}/${context.repo.repo}`;
  const open = once(async () => openHistoryBranch(url, branch, subfolderOf(inputs), await scratch(), gitAuth));
  return {
    folder: async () => (await open()).fetchBaseline(),
    async record(results) {
      if (!(await isOfDefaultBranch(inputs))) return;
      const { payload, sha, runId, runAttempt } = context;
      // Only a push event gives this time as a number of seconds. It stays the same when the job is run again.
      const pushed = payload.repository?.pushed_at;
      const order =
        typeof pushed === "number"
          ? { date: new Date(pushed * 1000) }
          : { date: new Date(performance.timeOrigin), orderByRun: true, isRepeat: runAttempt > 1 };
      // A runner that sets no run id must not make all runs look like one.
      const run = Number.isNaN(runId) ? undefined : String(runId);
      await (await open()).record(results, { commit: sha, run, ...order });
    },
  };
}

async function isOfDefaultBranch(inputs: Inputs): Promise<boolean> {
  const { eventName, payload, ref } = context;
  // These events can have the default branch's ref although the job checked out a pull request.
  if (payload.pull_request || payload.issue?.pull_request || payload.merge_group) return false;
  // A scheduled run is always on the default branch, and its payload may have no repository.
  if (eventName === "schedule") return true;
  const main =
    payload.repository?.default_branch ?? (await connect(inputs).rest.repos.get(context.repo)).data.default_branch;
  const upstream = payload.workflow_run;
  if (upstream && (upstream.head_branch !== main || upstream.event.startsWith("pull_request"))) return false;
  return ref === `refs/heads/${main}`;
}

/** Turns the key into a folder's name. If characters are replaced, a digest is added so that no two names collide. */
function subfolderOf({ key }: Inputs): string {
  const plain = key.replace(/[^\w.-]+|^\./g, "-");
  return plain === key ? key : `${plain.slice(0, 100)}-${sha256Of(key).slice(0, 8)}`;
}
