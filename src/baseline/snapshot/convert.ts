// Converts a run's results to the lines of a snapshot, and those lines back to a stored run.

import { isEqual, omit, uniq } from "es-toolkit";
import { anchorScores, anchorsField, ownScores, type Scores } from "../../checks/compare/anchor-scores.ts";
import type { EarlierHasher, StoredRun } from "../../checks/compare/earlier-run.ts";
import type { Figures } from "../../checks/define.ts";
import { sizeOf } from "../../checks/figures/size.ts";
import { contentOf } from "../../dataset/labelled/labels.ts";
import { metrics } from "../../metrics/index.ts";
import { hasValidHashes, metricFor, type StoredHashes } from "../../metrics/stored.ts";
import { groupBy } from "../../support/collections.ts";
import { quote } from "../../support/text.ts";
import { DamagedSnapshot, emptySnapshot, type Snapshot } from "./format.ts";

const byId = (a: { id: string }, b: { id: string }) => (a.id < b.id ? -1 : 1);
const rounded = (value: number) => Number(value.toPrecision(6));

type Scale = Pick<StoredHashes, "metric" | "length">;

/** An exact metric's similarity is stored as a whole number of steps, such as a Hamming distance. */
function storedScore(hasher: Scale, similarity: number): number {
  const { exact, steps } = metricFor(hasher);
  return exact ? Math.round((1 - similarity) * steps(hasher.length)) : similarity;
}

function similarityOf(hasher: Scale, score: number): number {
  const { exact, steps } = metricFor(hasher);
  return exact ? (steps(hasher.length) - score) / steps(hasher.length) : score;
}

type HashLine = Snapshot["hash"][number];

/** One fixture's part of an anchor, unless it equals the fixture's own scores. */
function anchorOfLine(hasher: Scale, anchor: Scores, own: Scores, fixture: number): HashLine["anchor"] {
  const { exact, steps } = metricFor(hasher);
  // An anchor that was measured on hashes of another length may lie between two steps.
  const stored = (value: number) => (exact ? Number(((1 - value) * steps(hasher.length)).toFixed(6)) : value);
  const partOf = (scores: Scores) => ({
    copies: scores.map(({ similarities }) => stored(similarities[fixture]!)),
    matched: scores.map(({ matched }) => matched[fixture]!),
  });
  const part = partOf(anchor);
  return isEqual(part, partOf(own)) ? undefined : part;
}

function anchorOfLines(hasher: EarlierHasher, lines: HashLine[]): Scores {
  return ownScores(hasher).map(({ id, similarities, matched }, at) => ({
    id,
    similarities: lines.map(({ anchor }, index) =>
      anchor ? similarityOf(hasher, anchor.copies[at]!) : similarities[index]!,
    ),
    matched: lines.map(({ anchor }, index) => anchor?.matched[at] ?? matched[index]!),
  }));
}

/** An edit to the spec or to the user's code leaves the snapshot as it is, unless a hash or a limit changes. */
export function snapshotOf({ fixtures, datasets = {}, hashers, gate, anchors }: Figures): Snapshot {
  const snapshot = { ...emptySnapshot(), rule: gate.map(({ line, ...rule }) => rule) };
  snapshot.image = Object.entries(datasets).flatMap(([dataset, { images }]) =>
    images.map((each) => ({ dataset, ...each })),
  );
  for (const [name, hasher] of Object.entries(hashers)) {
    for (const [digest, ...hash] of hasher.datasetHashes ?? [])
      snapshot.imageHash.push({ hasher: name, digest: digest!, hash });
    const { version, metric, length, threshold, originals, orientations, distinct } = hasher;
    const cases = [...new Map(hasher.cases.map((each) => [each.id, each])).values()].sort(byId);
    const fingerprint = hasher.controls ? undefined : hasher.fingerprint;
    const declined = hasher.declined && omit(hasher.declined, ["examples"]);
    const rates = distinct && {
      pairs: distinct.pairs,
      falseMatches: distinct.falseMatches,
      rateLowerBound: rounded(distinct.rateLowerBound),
      rateUpperBound: rounded(distinct.rateUpperBound),
    };
    const { modelBytes } = hasher.size ?? {};
    snapshot.hasher.push({
      name,
      version,
      fingerprint,
      metric,
      length,
      modelBytes,
      threshold,
      declined,
      distinct: rates,
    });

    for (const { id, signature } of cases) snapshot.case.push({ hasher: name, id, signature });
    const lists = Object.entries(hasher.databases ?? {});
    for (const [list, { size, digest, sketch, extraDigest, extraHits, madeBy }] of lists)
      snapshot.database.push({ hasher: name, name: list, size, digest, sketch, extraDigest, extraHits, madeBy });
    const [anchored, own] = [anchorScores({ hashers, anchors }, name), ownScores(hasher)];
    for (const [index, { path, sha256 }] of fixtures.entries()) {
      const copies = cases.map(({ similarities }) => storedScore(hasher, similarities[index]!));
      const [hash, turns] = [originals[index]!, orientations?.[index]];
      const anchor = anchors && anchorOfLine(hasher, anchored, own, index);
      const hitLists = lists.filter(([, { hitFixtures }]) => hitFixtures.includes(index)).map(([list]) => list);
      const hits = hitLists.length > 0 ? hitLists.sort() : undefined;
      snapshot.hash.push({ hasher: name, fixture: path, hash, copies, orientations: turns, sha256, hits, anchor });
    }
  }
  return snapshot;
}

function databasesOf({ database }: Snapshot, hasher: string, lines: HashLine[]): EarlierHasher["databases"] {
  const hitFixturesOf = (name: string) => lines.flatMap(({ hits }, index) => (hits?.includes(name) ? index : []));
  const own = database.filter((each) => each.hasher === hasher);
  return Object.fromEntries(own.map((each) => [each.name, { ...each, hitFixtures: hitFixturesOf(each.name) }]));
}

/** Also checks that the lines agree, which they may not after a git merge. `name` is the snapshot's name in errors. */
export function storedRunOf(snapshot: Snapshot, name: string): StoredRun {
  const linesOf = groupBy(snapshot.hash, ({ hasher }) => hasher);
  const fixtures = [...new Map(snapshot.hash.map(({ fixture: path, sha256 }) => [sha256, { path, sha256 }])).values()];
  const imageHashesOf = groupBy(snapshot.imageHash, ({ hasher }) => hasher);
  const digests = uniq(snapshot.image.map(({ digest }) => digest)).sort();
  if (
    snapshot.hasher.length === 0 ||
    new Set([...linesOf.keys(), ...imageHashesOf.keys()]).size !== snapshot.hasher.length
  )
    throw new DamagedSnapshot(name, "its hashes do not fit its hashers");
  const hashers = snapshot.hasher.map(({ name: hasher, modelBytes, ...facts }) => {
    const cases = snapshot.case.filter((each) => each.hasher === hasher).sort(byId);
    const bySha256 = new Map(linesOf.get(hasher)?.map((line) => [line.sha256, line]));
    const lines = fixtures.flatMap(({ sha256 }) => bySha256.get(sha256) ?? []);
    if (!metrics.has(facts.metric)) throw new DamagedSnapshot(name, `${quote(hasher)} has an unknown metric`);
    const result = {
      ...facts,
      fingerprint: facts.fingerprint ?? "",
      originals: lines.map(({ hash }) => hash),
      orientations: lines.map(({ orientations = [] }) => orientations),
      datasetHashes: (imageHashesOf.get(hasher) ?? []).map(({ digest, hash }) => [digest, ...hash]),
      databases: databasesOf(snapshot, hasher, lines),
      cases: cases.map((each, at) => ({
        ...each,
        similarities: lines.map(({ copies }) => similarityOf(facts, copies[at]!)),
      })),
    };
    const fits =
      isEqual(result.datasetHashes.map(([digest]) => digest).sort(), digests) &&
      lines.length === fixtures.length &&
      lines.every(({ copies }) => copies.length === cases.length);
    if (!fits || !hasValidHashes(result)) throw new DamagedSnapshot(name, `the lines of ${quote(hasher)} do not fit`);
    const anchorLists = lines.flatMap(({ anchor }) => (anchor ? [anchor.copies, anchor.matched] : []));
    if (anchorLists.some(({ length }) => length !== cases.length))
      throw new DamagedSnapshot(name, `the anchor of ${quote(hasher)} does not fit its cases`);
    return { hasher, result: { ...result, size: sizeOf(result, modelBytes) }, anchor: anchorOfLines(result, lines) };
  });
  const datasets = [...groupBy(snapshot.image, ({ dataset }) => dataset)].map(([dataset, lines]) => [
    dataset,
    contentOf(lines.map(({ dataset, ...image }) => image)),
  ]);
  return {
    fixtures,
    ...(datasets.length > 0 && { datasets: Object.fromEntries(datasets) }),
    hashers: Object.fromEntries(hashers.map(({ hasher, result }) => [hasher, result])),
    gate: snapshot.rule,
    ...anchorsField(hashers.map(({ hasher, result, anchor }) => [hasher, anchor, ownScores(result)])),
  };
}
