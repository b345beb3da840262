import { statSync } from "node:fs";
import { dirname } from "node:path";
import { context } from "@actions/github";
import { HashproofError } from "../errors.ts";
import type { HistoryBranch } from "../history/branch.ts";
import { openGit } from "../history/git.ts";
import type { BaselineOptions } from "../run/baseline.ts";
import type { Inputs } from "./inputs.ts";

/** What the `baseline` input means for this event. `history` is called only if it is needed. */
export async function chooseBaseline(
  { baseline, spec, gitAuth }: Inputs,
  history?: () => Promise<HistoryBranch>,
): Promise<BaselineOptions> {
  if (baseline === "none") return {};
  if (baseline === "auto") {
    const against = await baseCommit(dirname(spec));
    if (against) return { against, gitAuth };
    return history ? { baseline: (await history()).folder } : {};
  }
  if (baseline === "history") {
    if (!history) throw new HashproofError("`baseline: history` needs the input `history-branch`.");
    return { baseline: (await history()).folder };
  }
  return statSync(baseline, { throwIfNoEntry: false })?.isDirectory() ? { against: baseline } : { baseline };
}

async function baseCommit(folder: string): Promise<string | undefined> {
  const { pull_request: pull, merge_group: group } = context.payload;
  if (!pull) return group?.base_sha;
  // What is checked out is a merge into the base as it then was, which can be newer than the payload's.
  const header = (await (await openGit(folder)).ask(["cat-file", "commit", "HEAD"]))?.split("\n\n")[0] ?? "";
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]);
  return second !== undefined && second === pull.head?.sha ? first : pull.base?.sha;
}
