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
import type { KeptHistory } from "./history.ts";
import type { Inputs } from "./inputs.ts";
import { logAsText } from "./log.ts";

/** The history is fetched only if it is needed. */
export async function chooseBaseline(inputs: Inputs, history?: KeptHistory): Promise<RunOptions> {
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
  // With the slash, it is never taken for a branch of the same name.
  return isFolder(baseline) ? { against: posix.join(baseline, "/") } : { baseline };
}

/** A base whose hashers must run is the shards' to measure. */
export async function chooseBaselineOfMerge(inputs: Inputs, history?: KeptHistory): Promise<MergeOptions> {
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

/** The base of what is checked out, which need not be the payload's. */
async function baseCommit(inputs: Inputs): Promise<string> {
  const { spec } = inputs;
  const git = await openGit(dirname(spec));
  // No commit has such a spec, so every run would pass as a first one.
  if (existsSync(spec) && (await git.ask(["ls-files", "--", `:(literal)${basename(spec)}`])) === "") {
    throw new HashproofError(
      `git does not track ${quote(spec)}, so the base commit cannot supply it. ` +
        "Commit it, or give the input `baseline` a folder that holds the base, stored results or `none`.",
    );
  }
  const [base, head] = [baseOfEvent()!, context.payload.pull_request?.head?.sha];
  if (!head) return base;
  // A pull request's own commit lacks whatever its base has gained since they parted.
  if ((await git.ask(["rev-parse", "HEAD"])) === head) {
    try {
      // Gitea states it.
      return context.payload.pull_request!.merge_base || (await mergeBaseOf(connect(inputs), base, head));
    } catch (error) {
      logAsText(`Could not learn where the pull request branched, so its base's tip is used: ${messageOf(error)}`);
      return base;
    }
  }
  // GitHub's merge is into the base as it then was, which can be newer.
  const header = (await git.ask(["cat-file", "commit", "HEAD"]))?.split("\n\n")[0] ?? "";
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]!);
  return second === head ? first! : base;
}
