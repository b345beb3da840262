import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import retry, { type Options } from "p-retry";
import type { Results } from "../../results/results.ts";
import { HashproofError, messageOf } from "../../support/errors.ts";
import { type GitAuth, openGit, settingsAsArgs } from "../../support/git.ts";
import { quote } from "../../support/text.ts";
import type { RunIdentity } from "./order.ts";
import { recordRun } from "./record.ts";

export interface HistoryBranch {
  /** This spec's history, as of the last fetch. It is empty on a first run. */
  folder: string;
  record(results: Results, identity: RunIdentity): Promise<void>;
}

const AS_BOT = settingsAsArgs({
  "user.name": "github-actions[bot]",
  "user.email": "41898282+github-actions[bot]@users.noreply.github.com",
  "commit.gpgsign": "false",
});

const PUSH_CONFLICT = /fetch first|fast-forward|cannot lock|failed to update|already exists/;
const RETRIES: Options = {
  retries: 20,
  minTimeout: 200,
  maxTimeout: 5000,
  randomize: true,
  shouldRetry: ({ error, attemptNumber }) => attemptNumber < 3 || PUSH_CONFLICT.test(error.message),
};

/** Checks a history branch out into `scratch`, a repository of its own. `subfolder` keeps each spec's runs apart. */
export async function openHistoryBranch(
  url: string,
  branch: string,
  subfolder: string,
  scratch: string,
  auth?: GitAuth,
): Promise<HistoryBranch> {
  const folder = join(scratch, subfolder);
  const ref = `refs/heads/${branch}`;
  const failed =
    (doing: string, advice = "") =>
    (error: unknown) => {
      throw new HashproofError(`Cannot ${doing} the history branch ${quote(branch)}.${advice}\n${messageOf(error)}`);
    };
  await (await openGit(scratch)).run(["init", "--quiet"]).catch(failed("read"));
  const git = await openGit(scratch, auth);

  const refresh = async () => {
    await git.run(["check-ref-format", ref]);
    const refs = (await git.run(["ls-remote", "--symref", "--", url, "HEAD", ref])).split("\n");
    if (refs.includes(`ref: ${ref}\tHEAD`))
      throw new HashproofError("It is the default branch, and the history needs a branch of its own.");
    if (refs.some((line) => line.endsWith(`\t${ref}`))) {
      await git.run(["fetch", "--quiet", "--depth=1", "--no-tags", "--", url, ref]);
      await git.run(["reset", "--quiet", "--hard", "FETCH_HEAD"]);
    }
    await mkdir(folder, { recursive: true });
  };
  await refresh().catch(failed("read"));

  const publish = async (results: Results, identity: RunIdentity) => {
    await refresh();
    if (await recordRun(folder, results, identity)) {
      const message = `Record ${subfolder} at ${identity.commit ?? "an unknown commit"}`;
      await git.run(["add", "--force", "--", subfolder]);
      await git.run([...AS_BOT, "commit", "--quiet", "--no-verify", "-m", message]);
    }
    await git.run(["push", "--quiet", "--no-verify", "--", url, `HEAD:${ref}`]);
  };
  // A push conflicts only with another one that succeeded, so retrying from the new tip loses no run.
  const record: HistoryBranch["record"] = (results, identity) =>
    retry(() => publish(results, identity), RETRIES).catch(failed("update", " The job needs `contents: write`."));
  return { folder, record };
}
