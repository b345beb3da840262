// How many of the hashes that users have stored would go on working.

import { meanBy, omit, sortBy, zip } from "es-toolkit";
import { hashers } from "../../hashers/index.ts";
import { areComparable, formatHash, matchesNothing, similarity } from "../../metrics/hash.ts";
import { type Hash, metricOf } from "../../metrics/index.ts";
import { isMatch } from "../../metrics/match.ts";
import { membersOf } from "../../metrics/sets.ts";
import { hasAlternatives, metricFor } from "../../metrics/stored.ts";
import type { ChangedHash, Compatibility } from "../../results/comparison.ts";
import { EXAMPLES, type HasherResult } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Paired } from "./pairing.ts";

const MODEL_COMPATIBILITY = 0.99;
/** The least mean similarity between the old and the new hashes of one model. */
const SAME_MODEL = 0.95;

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

/** The indexes of the fixtures whose hash `changed` at all, and of those that `drifted` too far to match their old one. */
function changedHashes({ hashers, originals: { before, after }, paths }: Paired) {
  const sameLength = hashers.before.metric === hashers.after.metric && hashers.before.length === hashers.after.length;
  const changed = [...paths.keys()].filter((at) => !sameLength || formatHash(before[at]!) !== formatHash(after[at]!));
  const matches = (at: number, other: Hash[]) => isMatch(hashers.after, similarity(before[at]!, other[at]!));
  // The old hash of a declined image did not even match itself, so it has nothing to lose.
  const drifted = changed.filter((at) => !sameLength || (!matches(at, after) && matches(at, before)));
  return { sameLength, changed, drifted };
}

/** `before` is the earlier hash as text, if the baseline kept it. */
type ChangedCopy = { path: string; case: string; before?: string; after: Hash };

/**
 * The edited copies whose hash changed although their original's did not. Results keep only a few copies' hashes, but
 * a copy has also changed if its similarity to the unchanged original has.
 */
function changedCopies({ hashers, originals, cases, paths }: Paired): ChangedCopy[] {
  // Alternative hashes for flips and turns change similarities, and no hash. So do `compare` and a member's threshold.
  const scoredAlike =
    !metricFor(hashers.after).isScoredBySpec && hasAlternatives(hashers.before) === hasAlternatives(hashers.after);
  const unchanged = [...paths.keys()].filter(
    (at) => formatHash(originals.before[at]!) === formatHash(originals.after[at]!),
  );
  return cases.flatMap(({ id, before, after, copies, earlierCopies }) =>
    unchanged.flatMap((at) => {
      const [copy, earlier] = [copies[at], earlierCopies[at]];
      const changed =
        copy && (earlier !== undefined ? earlier !== formatHash(copy) : scoredAlike && before[at] !== after[at]);
      return changed ? { path: paths[at]!, case: id, before: earlier, after: copy } : [];
    }),
  );
}

/** `passed` does not yet count the lookups, which need the run's budget of false alarms. */
export function compareHashes(paired: Paired, required: Compatibility["required"], isPrivate = false): Compatibility {
  const { hashers, originals, paths } = paired;
  const { sameLength, changed, drifted } = changedHashes(paired);
  const copies = sameLength ? changedCopies(paired) : [];
  const kept = (paths.length - drifted.length) / paths.length;
  const passed =
    required === false ||
    (required === "exact" ? changed.length + copies.length === 0 : sameLength && kept >= required);
  const decode = (text: string) => metricFor(hashers.before).decode([text], hashers.before.length);
  const all =
    changed.length > 0
      ? changed.map((at) => ({ path: paths[at]!, ...describeChangedHash(originals.before[at], originals.after[at]!) }))
      : copies.map(({ before, after, ...copy }) => ({
          ...copy,
          ...describeChangedHash(before === undefined ? undefined : decode(before), after),
        }));
  const examples = sortBy(all, [(each) => each.similarity ?? 1])
    .slice(0, EXAMPLES)
    .map((each) => (isPrivate ? omit(each, ["before", "after"]) : each));
  return {
    required,
    sameLength,
    changed: changed.length,
    changedCopies: copies.length,
    drifted: drifted.length,
    ...(examples.length > 0 && { examples }),
    passed,
  };
}

/** An embedding is too long to show, so it gets only its similarity. Of several hashes, the first that changed is shown. */
function describeChangedHash(earlier: Hash | undefined, today: Hash): Omit<ChangedHash, "path"> {
  const [olds, news] = [earlier ? membersOf(earlier) : [], membersOf(today)];
  const at = news.findIndex((member, index) => !olds[index] || formatHash(member) !== formatHash(olds[index]));
  const [before, after] = [olds[at], news[at]];
  if (!after) return {};
  const isBits = (hash: Hash) => metricOf(hash).bitsOf !== undefined;
  const score = before && areComparable(before, after) ? similarity(before, after) : undefined;
  return {
    ...(before && isBits(before) && { before: formatHash(before) }),
    ...(isBits(after) && { after: formatHash(after) }),
    ...(score !== undefined && { similarity: score }),
    ...(score !== undefined &&
      isBits(after) && { distance: Math.round((1 - score) * metricOf(after).lengthOf(after)) }),
  };
}

/** Whether today's hasher is another model, and not the earlier one with small differences such as of rounding. */
export function isOtherModel(paired: Paired): boolean {
  const { before, after } = paired.originals;
  // A declined image scores 0 even if the model is the same.
  const hashed = zip(before, after).filter((pair) => !pair.some(matchesNothing));
  return !changedHashes(paired).sameLength || meanBy(hashed, ([a, b]) => similarity(a, b)) < SAME_MODEL;
}
