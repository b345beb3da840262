// A run that cannot be done leaves the earlier run's reports in place. A marker beside them says that they are not its own.

import { existsSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";

const RESULTS = "results.json";

/** Not a hidden file, which an upload of the folder might leave out. */
const MARKER = "unfinished-run.txt";

export function markUnfinished(folder: string | undefined): void {
  if (folder === undefined || !existsSync(join(folder, RESULTS))) return;
  try {
    writeFileSync(join(folder, MARKER), "A run started here and has not finished. The reports are an earlier run's.\n");
  } catch {
    // A folder that refuses the marker refuses the reports too, and the run then says so.
  }
}

export function markFinished(folder: string): void {
  rmSync(join(folder, MARKER), { force: true });
}

/** Refuses a `results.json` that a later run set out to replace. */
export function assertFinished(file: string): void {
  if (!existsSync(file)) return;
  const marked = [file, realpathSync(file)].find(
    (path) => basename(path) === RESULTS && existsSync(join(dirname(path), MARKER)),
  );
  if (marked === undefined) return;
  throw new HashproofError(
    `Nothing was recorded: ${quote(file)} is from an earlier run, and the last run in its folder did not finish. ` +
      `Run it again, or merge its shards. To record the earlier results, delete ${quote(join(dirname(marked), MARKER))} and give their --commit.`,
  );
}
