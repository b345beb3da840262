import type { Compatibility } from "../../results/comparison.ts";
import { formatHash, similarity } from "../../results/hash.ts";
import type { HasherResult } from "../../results/results.ts";
import { count, percent, someNames } from "../../text.ts";
import type { Paired } from "./pairing.ts";

const lengthInWords = ({ metric, length }: HasherResult) => count(length, metric === "hamming" ? "bit" : "value");

/** `fault` says why stored hashes would stop working, if they would. */
export function judgeCompatibility(
  { hashers, originals, paths }: Paired,
  required: Compatibility["required"],
): { result: Compatibility; fault?: string } {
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
  if (passed) return { result };

  const tally = `${changed.length} of ${count(paths.length, "hash", "hashes")} changed`;
  if (!sameLength)
    return {
      result,
      fault: `${tally}, from ${lengthInWords(hashers.before)} to ${lengthInWords(hashers.after)}, so no stored hash can be compared.`,
    };
  if (required === "exact") return { result, fault: `${tally}, and none may: ${someNames(changed)}.` };
  return {
    result,
    fault: `${tally}, and ${drifted.length} no longer match their old hash: ${someNames(drifted)}. At least ${percent(required, 1)} must.`,
  };
}
