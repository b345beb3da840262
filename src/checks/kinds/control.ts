// What a run found out about the user's own code, besides its hashes.

import type { CacheCheck } from "../../measure/cache-check.ts";
import { COSINE_STEPS, type Hash, sameAnswer } from "../../metrics/hash.ts";
import type { Failure } from "../../results/results.ts";
import { storedHashes } from "../../results/stored.ts";
import { HashproofError } from "../../support/errors.ts";
import { count, quote } from "../../support/text.ts";
import type { ControlFault } from "../../workers/tasks/controls.ts";
import type { EarlierHasher } from "../compare/earlier-run.ts";
import type { LiveBase } from "../evaluate.ts";

/** Of a cosine, between two runs of one model. */
const ROUNDING = 10 / COSINE_STEPS;

const imageOf = ({ path, case: id }: { path: string; case?: string }) =>
  quote(path) + (id ? ` after ${quote(id)}` : "");

export function controlFailure(hasher: string, fault: ControlFault): Failure {
  const finding =
    fault.problem === "unstable"
      ? `gave two different answers for the same image, ${imageOf(fault)}`
      : `repeated its previous answer for an unrelated picture, a copy of ${imageOf(fault)}`;
  const message = `${quote(hasher)} ${finding}, so none of its figures can be trusted.`;
  return { kind: "control", hasher, message, examples: [{ path: fault.path }] };
}

/** `who` names the hasher in a sentence. `ranBase` says whether the baseline was measured in this run. */
export function describeCacheUse(who: string, { cached, rechecked, stale }: CacheCheck, ranBase: boolean) {
  const caveats: string[] = [];
  const notices: string[] = [];
  if (cached > rechecked) {
    const trusted = count(cached - rechecked, "cached hash", "cached hashes");
    caveats.push(
      `This rests on ${trusted} of ${who}; ${rechecked.toLocaleString("en-US")} more were computed again, and agreed.`,
    );
  }
  if (stale)
    notices.push(
      `Discarded the cached hashes of ${who}: with the same files, it now gives another hash for ${imageOf(stale)}.`,
    );
  if (stale && ranBase)
    caveats.push(
      `Something outside the repository has changed the hashes of ${who}. Only a snapshot can test such a change.`,
    );
  return { caveats, notices };
}

/** A new version whose base gives every hash that it does has been compared with itself. */
export function assertVersionsDiffer(
  { source, hashers }: LiveBase,
  before: Record<string, EarlierHasher>,
  after: Record<string, EarlierHasher>,
): void {
  for (const { name, ifSameHashes } of hashers.filter((each) => each.ifSameHashes)) {
    const [old, current] = [before[name]!, after[name]!];
    const [oldHashes, hashes] = [old, current].map(storedHashes) as [Hash[], Hash[]];
    const scoresOf = ({ cases }: EarlierHasher) => cases.flatMap(({ similarities }) => similarities);
    const scores = scoresOf(current);
    const same =
      oldHashes.every((hash, index) => sameAnswer(hash, hashes[index]!)) &&
      scoresOf(old).every((score, index) => Math.abs(score - scores[index]!) <= ROUNDING);
    if (same) throw new HashproofError(`Cannot take the base from ${source}: hasher ${quote(name)} ${ifSameHashes}`);
  }
}
