// How many of the hashes that users have stored would go on working.

import { hashers } from "../../hashers/index.ts";
import { formatHash, similarity } from "../../metrics/hash.ts";
import { isMatch } from "../../metrics/match.ts";
import { metricFor } from "../../metrics/stored.ts";
import type { Compatibility } from "../../results/comparison.ts";
import type { HasherResult } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Paired } from "./pairing.ts";

const MODEL_COMPATIBILITY = 0.99;

/** Floats differ from machine to machine and after a harmless re-export, so by default models need only keep matching. */
export function requiredCompatibility(
  { regression }: Spec,
  type: string,
  result?: Pick<HasherResult, "metric">,
): Compatibility["required"] {
  return regression.compatible ?? (isInexact(type, result) ? MODEL_COMPATIBILITY : "exact");
}

export function isInexact(type: string, result?: Pick<HasherResult, "metric">): boolean {
  return Boolean(hashers.get(type)?.learned || (result && !metricFor(result).exact));
}

/** The paths of the fixtures whose hash `changed` at all, and of those that `drifted` too far to match their old one. */
export function changedHashes({ hashers, originals: { before, after }, paths }: Paired) {
  const sameLength = hashers.before.metric === hashers.after.metric && hashers.before.length === hashers.after.length;
  const changed = [...paths.keys()].filter((at) => !sameLength || formatHash(before[at]!) !== formatHash(after[at]!));
  const drifted = changed.filter((at) => !sameLength || !isMatch(hashers.after, similarity(before[at]!, after[at]!)));
  return {
    sameLength,
    changed: changed.map((at) => paths[at]!),
    drifted: drifted.map((at) => paths[at]!),
    kept: (paths.length - drifted.length) / paths.length,
  };
}

export function compareHashes(paired: Paired, required: Compatibility["required"]): Compatibility {
  const { sameLength, changed, drifted, kept } = changedHashes(paired);
  const passed = required === false || (required === "exact" ? changed.length === 0 : sameLength && kept >= required);
  return { required, sameLength, changed: changed.length, drifted: drifted.length, passed };
}
