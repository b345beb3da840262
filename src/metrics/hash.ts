// Operations on hashes of any metric.
import { HashproofError } from "../support/errors.ts";
import { isCombination } from "./combination.ts";
import { custom, isUnreadable } from "./custom.ts";
import { type Hash, metricOf } from "./index.ts";
import { isDeclined, membersOf } from "./sets.ts";

/** A hash as text: hex, little-endian float32 in base64, or JSON. Commas join several, and a declined image has "". */
export function formatHash(hash: Hash): string {
  return isDeclined(hash) ? "" : metricOf(hash).encode(hash)[0]!;
}

export function describeLength(hash: Hash): string {
  const { words, lengthOf } = metricOf(hash);
  return `${words.hash} of ${lengthOf(hash)} ${words.unit}s`;
}

export function areComparable(a: Hash, b: Hash): boolean {
  const metric = metricOf(a);
  return metric.accepts(b) && metric.lengthOf(a) === metric.lengthOf(b);
}

export function assertComparable(a: Hash, b: Hash): void {
  if (!areComparable(a, b)) throw new HashproofError(`Cannot compare ${describeLength(a)} with ${describeLength(b)}.`);
}

/** For bits, 1 - Hamming distance / bits. For embeddings, the cosine. Of several hashes the best pair counts, and of none 0. */
export function similarity(a: Hash, b: Hash): number {
  if (isDeclined(a) || isDeclined(b)) return 0;
  assertComparable(a, b);
  return metricOf(a).similarity(a, b);
}

/** False if the image's scores say nothing about the image: it was declined, or `compare` cannot read its answer. */
export const hasRealScores = (hash: Hash) => !matchesNothing(hash) && !hasUnreadableAnswer(hash);

function hasUnreadableAnswer(hash: Hash): boolean {
  return isCombination(hash)
    ? (hash.parts as Hash[]).some(hasUnreadableAnswer)
    : custom.accepts(hash) && isUnreadable(hash);
}

/** Whether the image was declined: by its hasher, or by so many members of a combination that it cannot match. */
export function matchesNothing(hash: Hash): boolean {
  if (!isCombination(hash)) return isDeclined(hash);
  return (hash.parts as Hash[])[hash.rule.mode === "any" ? "every" : "some"](matchesNothing);
}

/** Whether two answers for one image are the same, apart from rounding. */
export function sameAnswer(a: Hash, b: Hash): boolean {
  const [first, second] = [membersOf(a), membersOf(b)];
  return first.length === second.length && first.every((member, at) => isSame(member, second[at]!));
}

function isSame(a: Hash, b: Hash): boolean {
  if (!areComparable(a, b)) return false;
  const metric = metricOf(a);
  const steps = metric.steps(metric.lengthOf(a));
  return metric.exact ? formatHash(a) === formatHash(b) : metric.similarity(a, b) >= (steps - 1) / steps;
}
