import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import retry, { type Options } from "p-retry";
import { hashFilesOf } from "../../results/hash-files.ts";
import type { Results } from "../../results/results.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import type { GitAuth } from "../../support/git.ts";
import { quote } from "../../support/text.ts";
import { readResultsFile } from "../results-file.ts";
import { entryFile, lastPassed, readEntries, resultsFile, summaryFile } from "./folder.ts";
import type { RunIdentity } from "./order.ts";
import { writeRun } from "./record.ts";
import { openSparseClone } from "./sparse-clone.ts";
import { streakEnds } from "./streaks.ts";

export interface HistoryBranch {
  /** Fetches the baseline and what a report's trend needs, and returns the folder of this spec's history. */
  fetchBaseline(): Promise<string>;
  record(results: Results, identity: RunIdentity): Promise<void>;
}

const PUSH_CONFLICT = /fetch first|fast-forward|cannot lock|failed to update|already exists/;
const RETRIES: Options = {
  retries: 20,
  minTimeout: 200,
  maxTimeout: 5000,
  randomize: true,
  shouldRetry: ({ error, attemptNumber }) => attemptNumber < 3 || PUSH_CONFLICT.test(error.message),
};

/**
 * Checks the entries of a history branch out into `scratch`, a repository of its own. `subfolder` keeps each spec's runs
 * apart. The results of all runs together grow without limit, so only those that are needed are fetched.
 */
export async function openHistoryBranch(
  url: string,
  branch: string,
  subfolder: string,
  scratch: string,
  auth?: GitAuth,
): Promise<HistoryBranch> {
  const folder = join(scratch, subfolder);
  const failed =
    (doing: string, advice = "") =>
    (error: unknown) => {
      throw new HashproofError(`Cannot ${doing} the history branch ${quote(branch)}.${advice}\n${messageOf(error)}`);
    };
  const clone = await openSparseClone(url, branch, scratch, auth).catch(failed("read"));

  const refresh = async () => {
    await clone.update();
    const allEntries = entryFile(folder, { id: "*" });
    await clone.include([allEntries]);
    await mkdir(folder, { recursive: true });
    // Without entries the whole folder is needed, to tell a first run from a history that has lost them.
    if (!existsSync(dirname(allEntries))) await clone.include([folder]);
  };
  await refresh().catch(failed("read"));

  const fetchBaseline = async () => {
    const entries = await readEntries(folder);
    const [passed, shown] = [lastPassed(entries), streakEnds(entries)];
    const baseline = passed && resultsFile(folder, passed);
    await clone.include([...(baseline ? [baseline] : []), ...shown.map((entry) => summaryFile(folder, entry))]);
    const unsummarised = shown.filter((entry) => !existsSync(summaryFile(folder, entry)));
    const hashFiles = baseline ? hashFilesOf(baseline, await readResultsFile(baseline)) : [];
    await clone.include([...hashFiles, ...unsummarised.map((entry) => resultsFile(folder, entry))]);
    return folder;
  };

  const publish = async (results: Results, identity: RunIdentity) => {
    await refresh();
    const files = await writeRun(folder, results, identity);
    await clone.push(files, `Record ${subfolder} at ${identity.commit ?? "an unknown commit"}`);
  };
  return {
    fetchBaseline: () => fetchBaseline().catch(failed("read")),
    // A push conflicts only with another one that succeeded, so retrying from the new tip loses no run.
    record: (results, identity) =>
      retry(() => publish(results, identity), RETRIES).catch(failed("update", " The job needs `contents: write`.")),
  };
}
