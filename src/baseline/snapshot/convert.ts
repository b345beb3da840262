// From a run's results to the lines of a snapshot, and from those to a baseline.
import type { StoredRun } from "../../checks/compare/earlier-run.ts";
import { groupBy } from "../../dataset/groups.ts";
import { bitSimilarity } from "../../metrics/hash.ts";
import type { Results } from "../../results/results.ts";
import { hasWholeHashes } from "../../results/stored.ts";
import { quote } from "../../support/text.ts";
import { DamagedSnapshot, emptySnapshot, type Snapshot } from "./format.ts";

const byId = (a: { id: string }, b: { id: string }) => (a.id < b.id ? -1 : 1);
const rounded = (value: number) => Number(value.toPrecision(6));

/** An edit to the spec or to own code that changes no hash and no limit changes no line. */
export function snapshotOf({ fixtures, hashers, gate }: Results): Snapshot {
  const snapshot = { ...emptySnapshot(), rule: gate.map(({ line, ...rule }) => rule) };
  for (const [name, hasher] of Object.entries(hashers)) {
    const { version, metric, length, threshold, originals, orientations, distinct } = hasher;
    const cases = [...new Map(hasher.cases.map((each) => [each.id, each])).values()].sort(byId);
    const stored = (similarity: number) => (metric === "hamming" ? Math.round((1 - similarity) * length) : similarity);
    snapshot.hasher.push({
      name,
      version,
      fingerprint: hasher.controls ? undefined : hasher.fingerprint,
      metric,
      length,
      threshold,
      distinct: distinct && {
        pairs: distinct.pairs,
        falseMatches: distinct.falseMatches,
        rateLowerBound: rounded(distinct.rateLowerBound),
        rateUpperBound: rounded(distinct.rateUpperBound),
      },
    });
    for (const { id, signature } of cases) snapshot.case.push({ hasher: name, id, signature });
    for (const [index, { path, sha256 }] of fixtures.entries()) {
      const copies = cases.map(({ similarities }) => stored(similarities[index]!));
      const [hash, turns] = [originals[index]!, orientations?.[index]];
      snapshot.hash.push({ hasher: name, fixture: path, hash, copies, orientations: turns, sha256 });
    }
  }
  return snapshot;
}

/** `name` is what errors call the snapshot. Its lines must fit each other, which a merge of two versions can undo. */
export function storedRunOf(snapshot: Snapshot, name: string): StoredRun {
  const linesOf = groupBy(snapshot.hash, ({ hasher }) => hasher);
  const fixtures = [...new Map(snapshot.hash.map(({ fixture: path, sha256 }) => [sha256, { path, sha256 }])).values()];
  if (snapshot.hasher.length === 0 || linesOf.size !== snapshot.hasher.length)
    throw new DamagedSnapshot(name, "its hashes do not fit its hashers");
  const hashers = snapshot.hasher.map(({ name: hasher, ...facts }) => {
    const cases = snapshot.case.filter((each) => each.hasher === hasher).sort(byId);
    const bySha256 = new Map(linesOf.get(hasher)?.map((line) => [line.sha256, line]));
    const lines = fixtures.flatMap(({ sha256 }) => bySha256.get(sha256) ?? []);
    const similarityOf = (stored: number) =>
      facts.metric === "hamming" ? bitSimilarity(stored, facts.length) : stored;
    const result = {
      ...facts,
      fingerprint: facts.fingerprint ?? "",
      originals: lines.map(({ hash }) => hash),
      orientations: lines.map(({ orientations = [] }) => orientations),
      cases: cases.map((each, at) => ({ ...each, similarities: lines.map(({ copies }) => similarityOf(copies[at]!)) })),
    };
    const fits = lines.length === fixtures.length && lines.every(({ copies }) => copies.length === cases.length);
    if (!fits || !hasWholeHashes(result)) throw new DamagedSnapshot(name, `the lines of ${quote(hasher)} do not fit`);
    return [hasher, result] as const;
  });
  return { fixtures, hashers: Object.fromEntries(hashers), gate: snapshot.rule };
}
