import { join, relative } from "node:path";
import { HashproofError } from "../errors.ts";
import { loadBase } from "../history/base.ts";
import { readHistory, resultsFile } from "../history/folder.ts";
import type { GitAuth } from "../history/git.ts";
import type { Rulebook, Trial } from "../judge/judge.ts";
import { isFolder } from "../paths.ts";
import { readResults } from "../results/stored.ts";
import { quote } from "../text.ts";
import { anonymousBase } from "./anonymous.ts";

export interface BaselineOptions {
  /** A stored `results.json`, or a history folder, whose last passing run is used. */
  baseline?: string;
  /** A git commit, or a folder that holds a base, whose hashers are run on today's fixtures and tests. */
  against?: string;
  /** For fetching that commit where the checkout kept no credentials. */
  gitAuth?: GitAuth;
  /** Numbers those of the base's fixtures that no commit supplied, even in a run that is not private. */
  hideUntracked?: boolean;
}

export const FIRST_RUN = "No baseline, as on a first run";

/** `scratch` makes a folder that lasts as long as the run. */
export async function findBase(
  spec: Rulebook,
  options: BaselineOptions & { out?: string; private?: boolean },
  scratch: () => Promise<string>,
): Promise<Omit<Trial, "spec">> {
  const { baseline, against, out } = options;
  if (baseline !== undefined && against !== undefined)
    throw new HashproofError("Give either a baseline or a base to run against, not both.");
  if (baseline !== undefined && out !== undefined && relative(baseline, join(out, "results.json")) === "") {
    throw new HashproofError(
      `This run would overwrite its own baseline, ${quote(baseline)}. Copy that file elsewhere, or give another output folder.`,
    );
  }
  if (against !== undefined) {
    const found = await loadBase(spec, against, await scratch(), options.gitAuth);
    if ("absent" in found) return { notices: [`${FIRST_RUN}: ${found.absent} does not have this spec.`] };
    const { untracked, ...live } = found;
    // The report names what the base had and this run has not.
    const isSecret = (path: string) =>
      Boolean((live.spec.private && options.private !== false) || (options.hideUntracked && untracked.has(path)));
    return { base: { live: { ...live, fixtures: anonymousBase(live.fixtures, isSecret) } }, notices: [] };
  }
  if (baseline === undefined) return { notices: [] };
  if (!isFolder(baseline))
    return { base: { stored: await readResults(baseline), source: `file ${quote(baseline)}` }, notices: [] };

  const accepted = (await readHistory(baseline)).findLast(({ status }) => status === "pass");
  if (!accepted) return { notices: [`${FIRST_RUN}: the history has no run that passed.`] };
  const source = `the run of ${accepted.date.slice(0, 10)}${accepted.commit ? ` at commit ${accepted.commit.slice(0, 7)}` : ""}`;
  return { base: { stored: await readResults(resultsFile(baseline, accepted)), source }, notices: [] };
}
