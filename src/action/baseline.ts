// What the `baseline` input means for this event.
import { existsSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { context } from "@actions/github";
import { connect } from "../github/client.ts";
import { mergeBaseOf } from "../github/pulls.ts";
import type { MergeOptions, RunOptions } from "../index.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { openGit } from "../support/git.ts";
import { isFolder } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import type { LazyHistory } from "./history.ts";
import type { Inputs } from "./inputs.ts";
import { logAsText } from "./log.ts";

/** The history is fetched only if it is needed. */
export async function chooseBaseline(inputs: Inputs, history?: LazyHistory): Promise<RunOptions> {
  const { baseline, gitAuth } = inputs;
  if (baseline === "none") return {};
  if (baseline === "auto") {
    if (!baseOfEvent()) return { baseline: await history?.folder() };
    return { against: await baseCommit(inputs), gitAuth, firstRunWithoutSpec: true };
  }
  if (baseline.startsWith("refs/")) return { against: baseline, gitAuth };
  if (baseline === "history") {
    if (!history) throw new HashproofError("`baseline: history` needs the input `history-branch`.");
    return { baseline: await history.folder() };
  }
  if (!existsSync(baseline)) {
    throw new HashproofError(
      `The input \`baseline\` names no file or folder: ${quote(baseline)}. ` +
        "Give `auto`, `none`, `history`, a stored results.json, a folder that holds the base, or a ref such as refs/tags/v1.0.",
    );
  }
  // The trailing slash keeps the folder from being taken for a branch of the same name.
  return isFolder(baseline) ? { against: posix.join(baseline, "/") } : { baseline };
}

/** A merge takes only stored baselines. A base whose hashers must run is measured by the shards. */
export async function chooseBaselineOfMerge(inputs: Inputs, history?: LazyHistory): Promise<MergeOptions> {
  if (inputs.baseline === "auto") return baseOfEvent() ? {} : { history: await history?.folder() };
  const { baseline, against } = await chooseBaseline(inputs, history);
  if (against !== undefined)
    throw new HashproofError(
      "A merge hashes nothing. Give the base's folder or ref as `baseline` to the shards instead.",
    );
  return { baseline };
}

function baseOfEvent(): string | undefined {
  return context.payload.pull_request?.base?.sha ?? context.payload.merge_group?.base_sha;
}

/** The base of the commit that is checked out, which may differ from the base in the event's payload. */
async function baseCommit(inputs: Inputs): Promise<string> {
  const { spec } = inputs;
  const git = await openGit(dirname(spec));
  // An untracked spec is in no commit, so every run would pass as a first run.
  if (existsSync(spec) && (await git.ask(["ls-files", "--", `:(literal)${basename(spec)}`])) === "") {
    throw new HashproofError(
      `git does not track ${quote(spec)}, so the base commit cannot supply it. ` +
        "Commit it, or give the input `baseline` a folder that holds the base, stored results or `none`.",
    );
  }
  const [base, head] = [baseOfEvent()!, context.payload.pull_request?.head?.sha];
  if (!head) return base;
  // The pull request's head lacks the base branch's newer commits, so it is compared with the merge base.
  if ((await git.ask(["rev-parse", "HEAD"])) === head) {
    try {
      // Gitea includes the merge base in the payload.
      return context.payload.pull_request!.merge_base || (await mergeBaseOf(connect(inputs), base, head));
    } catch (error) {
      logAsText(`Could not learn where the pull request branched, so its base's tip is used: ${messageOf(error)}`);
      return base;
    }
  }
  // The first parent of GitHub's merge commit is the base that it used, which can be newer than the payload's.
  const header = (await git.ask(["cat-file", "commit", "HEAD"]))?.split("\n\n")[0] ?? "";
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]!);
  return second === head ? first! : base;
}
