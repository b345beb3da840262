import { checkKey, identify } from "../checks/list.ts";
import { metrics } from "../metrics/index.ts";
import { hasValidHashes } from "../metrics/stored.ts";
import type { Anchor } from "../results/anchor.ts";
import { hashFilesOf, RESULTS, type ResultsFile, ResultsFileSchema, withHashes } from "../results/hash-files.ts";
import type { Results } from "../results/results.ts";
import { readStored, unreadable } from "../results/stored.ts";
import { quote } from "../support/text.ts";

/** Reads and checks a `results.json`, and the files beside it that hold its hashes if it is large. */
export const readResults = (file: string): Promise<Results> => readGuardedResults(file, () => {});

/** As `readResults`. `guard` is given the files that hold the hashes before any is read, and may throw. */
export async function readGuardedResults(file: string, guard: (hashFiles: string[]) => void): Promise<Results> {
  const stored = await readResultsFile(file);
  guard(hashFilesOf(file, stored));
  return validateResults(withHashes(stored, file), file);
}

/** Reads a `results.json` alone, for its figures. It may lack its hashes. */
export const readResultsFile = (file: string): Promise<ResultsFile> => readStored(file, ResultsFileSchema, RESULTS);

/** Checks what a schema cannot: that the parts of the results agree with each other. `file` is used in errors. */
export function validateResults(results: Results, file: string): Results {
  const { status, failures, checks } = results;
  const failed = new Set(checks?.filter(({ outcome }) => outcome === "fail").map(checkKey));
  const checksFit =
    failures.every((failure) => failed.has(checkKey(identify(failure)))) && (failures.length > 0 || failed.size === 0);
  if ((status === "fail") !== failures.length > 0 || (checks && !checksFit))
    throw unreadable(file, RESULTS, "its status does not fit its failures");
  const { length } = results.fixtures;
  for (const [name, hasher] of Object.entries(results.hashers)) {
    const scores = hasher.cases.map(({ similarities }) => similarities);
    const perFixture = [...scores, ...(results.private ? [] : [hasher.originals])];
    const listsFit = perFixture.every((list) => list.length === length);
    const samplesFit = hasher.samples.every(
      ({ fixture, hashes }) => fixture < length && hashes.length === scores.length,
    );
    if (!listsFit || !samplesFit)
      throw unreadable(file, RESULTS, `hasher ${quote(name)} does not fit the list of fixtures`);
    const hashed = new Set(hasher.datasetHashes?.map(([digest]) => digest));
    if (!Object.values(results.datasets ?? {}).every(({ images }) => images.every(({ digest }) => hashed.has(digest))))
      throw unreadable(file, RESULTS, `hasher ${quote(name)} does not fit the datasets`);
    if (!metrics.has(hasher.metric))
      throw unreadable(file, RESULTS, `it has the metric ${quote(hasher.metric)}. Upgrade hashproof`);
    if (!hasValidHashes(hasher)) throw unreadable(file, RESULTS, `hasher ${quote(name)} has a damaged hash`);
  }
  for (const [name, anchor] of Object.entries(results.anchors ?? {})) {
    if (!anchorFits(anchor, name, results))
      throw unreadable(file, RESULTS, `the anchor of ${quote(name)} does not fit its cases and fixtures`);
  }
  return results;
}

function anchorFits(anchor: Anchor, name: string, { hashers, fixtures: { length } }: Results): boolean {
  if (!Object.hasOwn(hashers, name)) return false;
  const unseen = new Set(hashers[name]!.cases.map(({ id }) => id));
  return anchor.every(
    ({ id, similarities, matched }) => unseen.delete(id) && similarities.length === length && matched.length === length,
  );
}
