// An image may have several hashes, or none. Two images are as similar as the best pair of their hashes.

import { chunk } from "es-toolkit";
import { type Metric, type Scorer, scanByRows, scorerOf } from "./define.ts";

/** Any number of hashes but one. With none the hasher has declined the image, which then matches nothing. */
export interface HashSet<Value> {
  members: Value[];
  /** A declined image has no member that shows these, so they are copied from the hasher's other hashes. */
  metric?: string;
  length?: number;
}

export const DECLINED: HashSet<never> = { members: [] };

/** Joins the hashes of one image in its text. */
export const SEPARATOR = ",";

export const isSet = <Value>(hash: Value | HashSet<Value>): hash is HashSet<Value> =>
  Array.isArray((hash as HashSet<Value>).members);

export const membersOf = <Value>(hash: Value | HashSet<Value>): Value[] => (isSet(hash) ? hash.members : [hash]);

export const isDeclined = (hash: object) => isSet(hash) && hash.members.length === 0;

export const setOf = <Value>(members: Value[]): Value | HashSet<Value> =>
  members.length === 1 ? members[0]! : { members };

/** Extends a metric of single hashes to sets of them, under the same name, so that a set and a single hash compare. */
export function withSets<Value extends object>(single: Metric<Value>): Metric<Value | HashSet<Value>> {
  type Hash = Value | HashSet<Value>;
  const turnsOf = (hash: Hash) => membersOf(hash).flatMap((member) => single.orientationsOf?.(member) ?? []);
  const arePlain = (hashes: Hash[] = []): hashes is Value[] =>
    hashes.every((hash) => !isSet(hash) && turnsOf(hash).length === 0);
  const bestOf = (some: Value[], others: Value[]) =>
    some.reduce((best, a) => others.reduce((most, b) => Math.max(most, single.similarity(a, b)), best), -1);
  const metric: Metric<Hash> = {
    ...(single as Metric<Hash>),
    accepts: (hash): hash is Hash =>
      isSet(hash)
        ? hash.members[0]
          ? single.accepts(hash.members[0])
          : hash.metric === single.name
        : single.accepts(hash),
    lengthOf: (hash) => (isDeclined(hash) ? (hash as HashSet<Value>).length! : single.lengthOf(membersOf(hash)[0]!)),
    similarity(a, b) {
      const [first, second] = [membersOf(a), membersOf(b)];
      if (first.length === 0 || second.length === 0) return 0;
      // An index holds no turned hashes, so those are compared only with the other side's own.
      return Math.max(bestOf([...first, ...turnsOf(a)], second), bestOf(first, turnsOf(b)));
    },
    encode(hash) {
      const texts = membersOf(hash).map((member) => single.encode(member));
      return [texts.map(([own]) => own).join(SEPARATOR), ...texts.flatMap((each) => each.slice(1))];
    },
    decode([own = "", ...others], length) {
      if (own === "") return { ...DECLINED, metric: single.name, length };
      const texts = single.isWhole ? [own] : own.split(SEPARATOR);
      if (others.length % texts.length !== 0) return undefined;
      const alternatives = others.length > 0 ? chunk(others, others.length / texts.length) : [];
      const members = texts.map((text, at) => single.decode([text, ...(alternatives[at] ?? [])], length));
      return members.every((member) => member !== undefined) ? setOf(members) : undefined;
    },
    meanSimilarities: (hashes) => (hashes.some(isSet) ? undefined : single.meanSimilarities?.(hashes as Value[])),
    scorer: (references) => setScorer(single, references, turnsOf),
    scan: {
      valuesPerStep: single.scan?.valuesPerStep ?? 1,
      run: ({ references, queries, ...scan }) =>
        single.scan && arePlain(references) && arePlain(queries)
          ? single.scan.run({ ...scan, references, queries })
          : scanByRows(metric, { ...scan, references, queries }),
    },
  };
  return metric;
}

function setScorer<Value extends object>(
  single: Metric<Value>,
  references: (Value | HashSet<Value>)[],
  turnsOf: (hash: Value | HashSet<Value>) => Value[],
): Scorer<Value | HashSet<Value>> {
  const best = new Float64Array(references.length);
  /** Returns a function that raises `best` to the scores of some hashes against each reference's list. */
  const against = (lists: Value[][]) => {
    const owners = Int32Array.from(lists.flatMap((list, reference) => list.map(() => reference)));
    if (owners.length === 0) return () => {};
    const score = scorerOf(single, lists.flat());
    const starts = [0];
    for (const { length } of lists) starts.push(starts.at(-1)! + length);
    return (queries: Value[], from: number) => {
      const first = starts[from]!;
      const scores = score(queries, first);
      for (let at = first; at < owners.length; at++)
        if (scores[at]! > best[owners[at]!]!) best[owners[at]!] = scores[at]!;
    };
  };
  const [ofMembers, ofTurns] = [against(references.map(membersOf)), against(references.map(turnsOf))];
  const lowest = Float64Array.from(references, (hash) => (isDeclined(hash) ? 0 : -1));
  return (queries, from) => {
    const members = queries.flatMap(membersOf);
    if (members.length === 0) return best.fill(0, from);
    best.set(lowest.subarray(from), from);
    ofMembers([...members, ...queries.flatMap(turnsOf)], from);
    ofTurns(members, from);
    return best;
  };
}
