import { hasValidHashes } from "../metrics/stored.ts";
import { type Results, ResultsSchema } from "../results/results.ts";
import { readStored, unreadable } from "../results/stored.ts";
import { quote } from "../support/text.ts";

const RESULTS = "hashproof's results";

/** Reads and checks a `results.json`. */
export async function readResults(file: string): Promise<Results> {
  return validateResults(await readStored(file, ResultsSchema, RESULTS), file);
}

/** Checks what a schema cannot: that the parts of the results agree with each other. `file` is used in errors. */
export function validateResults(results: Results, file: string): Results {
  const failed = results.status === "fail";
  const hasFailedCheck = results.checks?.some(({ outcome }) => outcome === "fail") ?? failed;
  if (failed !== results.failures.length > 0 || failed !== hasFailedCheck)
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
    if (!hasValidHashes(hasher)) throw unreadable(file, RESULTS, `hasher ${quote(name)} has a damaged hash`);
  }
  return results;
}
