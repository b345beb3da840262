import { statSync } from "node:fs";
import { join, relative } from "node:path";
import { HashproofError } from "../errors.ts";
import { loadBase } from "../history/base.ts";
import { readHistory, resultsFile } from "../history/folder.ts";
import type { GitAuth } from "../history/git.ts";
import type { Rulebook, Trial } from "../judge/judge.ts";
import { readResults } from "../results/stored.ts";
import { quote } from "../text.ts";

export interface BaselineOptions {
  /** A stored `results.json`, or a history folder, whose last passing run is used. */
  baseline?: string;
  /** A git commit, or a folder that holds a base, whose hashers are run on today's fixtures and tests. */
  against?: string;
  /** For fetching that commit where the checkout kept no credentials. */
  gitAuth?: GitAuth;
}

export const FIRST_RUN = "No baseline, as on a first run";

/** `scratch` makes a folder that lasts as long as the run. */
export async function findBase(
  spec: Rulebook,
  { baseline, against, gitAuth, out }: BaselineOptions & { out?: string },
  scratch: () => Promise<string>,
): Promise<Omit<Trial, "spec">> {
  if (baseline !== undefined && against !== undefined)
    throw new HashproofError("Give either a baseline or a base to run against, not both.");
  if (baseline !== undefined && out !== undefined && relative(baseline, join(out, "results.json")) === "") {
    throw new HashproofError(
      `This run would overwrite its own baseline, ${quote(baseline)}. Copy that file elsewhere, or give another output folder.`,
    );
  }
  if (against !== undefined) {
    const live = await loadBase(spec, against, await scratch(), gitAuth);
    return "absent" in live
      ? { notices: [`${FIRST_RUN}: ${live.absent} does not have this spec.`] }
      : { base: { live }, notices: [] };
  }
  if (baseline === undefined) return { notices: [] };
  if (!statSync(baseline, { throwIfNoEntry: false })?.isDirectory()) {
    return { base: { stored: await readResults(baseline), source: `file ${quote(baseline)}` }, notices: [] };
  }

  const accepted = (await readHistory(baseline)).findLast(({ status }) => status === "pass");
  if (!accepted) return { notices: [`${FIRST_RUN}: the history has no run that passed.`] };
  const source = `the run of ${accepted.date.slice(0, 10)}${accepted.commit ? ` at commit ${accepted.commit.slice(0, 7)}` : ""}`;
  return { base: { stored: await readResults(resultsFile(baseline, accepted)), source }, notices: [] };
}
