import { formatHash, similarity } from "../../metrics/hash.ts";
import type { Comparison, Compatibility } from "../../results/comparison.ts";
import { EXAMPLES, type Failure } from "../../results/results.ts";
import { count, someNames } from "../../support/text.ts";
import { describeContest } from "../kinds/regression.ts";
import { besideLimit } from "../words.ts";
import type { EarlierHasher } from "./earlier-run.ts";
import type { Paired } from "./pairing.ts";

const lengthInWords = ({ metric, length }: EarlierHasher) => count(length, metric === "hamming" ? "bit" : "value");

/** Whether the hashes that users have stored would go on working. */
export function judgeCompatibility(
  contest: Pick<Comparison, "hasher" | "against">,
  { hashers, originals, paths }: Paired,
  required: Compatibility["required"],
): { result: Compatibility; failures: Failure[] } {
  const sameLength = lengthInWords(hashers.before) === lengthInWords(hashers.after);
  const where = (differs: (index: number) => boolean) => paths.filter((_, index) => !sameLength || differs(index));
  const changed = where((index) => formatHash(originals.before[index]!) !== formatHash(originals.after[index]!));
  const wasChanged = new Set(changed);
  const drifted = where(
    (index) =>
      wasChanged.has(paths[index]!) &&
      similarity(originals.before[index]!, originals.after[index]!) < hashers.after.threshold,
  );
  const kept = (paths.length - drifted.length) / paths.length;
  const passed = required === false || (required === "exact" ? changed.length === 0 : sameLength && kept >= required);
  const result = { required, sameLength, changed: changed.length, drifted: drifted.length, passed };
  if (passed) return { result, failures: [] };

  const named = !sameLength || required === "exact" ? changed : drifted;
  const fault = !sameLength
    ? `from ${lengthInWords(hashers.before)} to ${lengthInWords(hashers.after)}, so no stored hash can be compared.`
    : required === "exact"
      ? `and none may: ${someNames(named)}.`
      : `and ${drifted.length} no longer match their old hash: ${someNames(named)}. At least ${besideLimit(kept, required)[1]} must.`;
  const message = `${describeContest(contest)}: stored hashes would stop working. ${changed.length} of ${count(paths.length, "hash", "hashes")} changed, ${fault}`;
  const examples = named.slice(0, EXAMPLES).map((path) => ({ path }));
  return { result, failures: [{ kind: "compatibility", hasher: contest.hasher, message, examples }] };
}
