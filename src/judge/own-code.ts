// What the controls and the check of the cache found about the user's own code.
import type { CacheCheck } from "../measure/cache-check.ts";
import type { ControlFault } from "../measure/control-task.ts";
import type { Failure } from "../results/results.ts";
import { count, quote } from "../text.ts";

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

/** `who` names the hasher in a sentence. */
export function describeCacheUse(who: string, { cached, rechecked, stale }: CacheCheck) {
  const [trusted, sample] = [
    count(cached - rechecked, "cached hash", "cached hashes"),
    rechecked.toLocaleString("en-US"),
  ];
  return {
    caveats:
      cached > rechecked ? [`This rests on ${trusted} of ${who}; ${sample} more were computed again, and agreed.`] : [],
    notices: stale
      ? [`Discarded the cached hashes of ${who}: with the same files, it now gives another hash for ${imageOf(stale)}.`]
      : [],
  };
}
