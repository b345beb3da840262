// What can be counted only once all items have been measured. The checks take these counts as their input.

import { sumBy, uniqBy } from "es-toolkit";
import type { Grouping } from "../dataset/groups.ts";
import { contentsOf, imagesOf, type NamedLabels, shortDigest } from "../dataset/labelled/labels.ts";

import { assertComparable } from "../metrics/hash.ts";
import type { Hash } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { histogramOfPairs, type PairCounts, type PairTask, scanScores } from "../metrics/pairs.ts";
import { type Histogram, histogramOf, without } from "../results/histogram.ts";
import type { Results } from "../results/results.ts";
import { groupBy } from "../support/collections.ts";
import { foldsOf } from "./folds.ts";
import type { MeasuredHasher, MeasuredItem, Measurement } from "./measurement.ts";
import { type Retrieval, retrieve } from "./retrieval.ts";
import { matchRuleOf } from "./rule.ts";

export interface Counts extends Grouping, Pick<Measurement, "timings"> {
  /** By id. */
  items: MeasuredItem[];
  hashers: HasherCounts[];
  /** The ids of the cases that changed no fixture. */
  ineffectiveCases: string[];
  /** What the spec's datasets hold, if it has any. */
  datasets?: Results["datasets"];
  /** The datasets' files, each once. */
  datasetFiles: { id: number; digest: string }[];
}

export interface HasherCounts extends Omit<MeasuredHasher, "hashes" | "rule"> {
  rule: MatchRule;
  /** Whether the spec gives the rule as `max-distance`. */
  byDistance: boolean;
  /** By item id. */
  originals: Hash[];
  /** By case id, in the order of the fixtures. Only sampled fixtures have `copies`. `declined` holds indexes. */
  cases: Map<string, { signature: string; similarities: number[]; copies: (Hash | undefined)[]; declined: number[] }>;
  /** Absent with fewer than two groups. */
  different?: DifferentPairs;
  /** By dataset. Empty for a hasher of the base. */
  retrievals: Map<string, Retrieval>;
}

/** All pairs of items from different groups, under one hasher. Images are given by their item ids. */
export interface DifferentPairs {
  histogram: Histogram;
  /** For each group, the false matches and the pairs of its images. */
  groups: { matches: number; pairs: number }[];
  /** The pairs within groups, which are left out of all else here. */
  grouped: Histogram;
  closest: PairCounts["closest"];
  categories: { name: string; images: number; histogram: Histogram }[];
  /** The sampled fixtures' edited copies that are nearer to another image than to their own original. */
  misidentified: { fixture: number; case: string; nearest: number; similarity: number }[];
}

/** For each hasher of a complete measurement, the task of counting all pairs of members. */
export function pairTasks({ hashers }: Measurement, { members, groupOf }: Grouping): PairTask[] {
  return hashers.map((hasher) => {
    const { hashes } = hasher;
    const first = hashes.get(0)!.original;
    for (const { original } of hashes.values()) assertComparable(first, original);
    return {
      ...matchRuleOf(hasher, first),
      hashes: members.map((id) => hashes.get(id)!.original),
      groups: members.map((id) => groupOf[id]!),
    };
  });
}

/** `pairCounts` are the answers to `pairTasks`. */
export function countsOf(
  { hashers, cases, items, timings }: Measurement,
  grouping: Grouping,
  pairCounts: PairCounts[],
  datasets: NamedLabels[] = [],
): Counts {
  const sha256 = (id: number) => items[id]!.sha256;
  const dealt = datasets.map((labels) => [labels.name, foldsOf(labels, sha256)] as const);
  const counted = hashers.map(({ hashes, ...facts }, index): HasherCounts => {
    const ofFixtures = grouping.fixtureIds.map((id) => hashes.get(id)!);
    const columns = cases.map(({ id, signature }, column) => {
      const similarities = ofFixtures.map((each) => each.similarities[column]!);
      const declined = ofFixtures.flatMap(({ declinedCopies }, fixture) =>
        declinedCopies?.includes(column) ? fixture : [],
      );
      return [
        id,
        { signature, similarities, copies: ofFixtures.map((each) => each.copies?.[column]), declined },
      ] as const;
    });
    const originals = items.map(({ id }) => hashes.get(id)!.original);
    const rule = matchRuleOf(facts, originals[0]!);
    const retrievals = new Map(
      facts.side ? [] : dealt.map(([name, folds]) => [name, retrieve(folds, (id) => originals[id]!, rule)]),
    );
    const hasher = {
      ...facts,
      retrievals,
      rule,
      byDistance: "maxDistance" in facts.rule,
      originals,
      cases: new Map(columns),
    };
    return { ...hasher, different: differentPairs(hasher, pairCounts[index]!, items, grouping) };
  });
  const isIneffective = (id: string) => grouping.fixtureIds.every((each) => items[each]!.unchangedBy.includes(id));
  return {
    ...grouping,
    items,
    hashers: counted,
    timings,
    ineffectiveCases: cases.map(({ id }) => id).filter(isIneffective),
    ...(datasets.length > 0 && { datasets: contentsOf(datasets, sha256) }),
    datasetFiles: uniqBy(datasets.flatMap(imagesOf), sha256).map((id) => ({ id, digest: shortDigest(sha256(id)) })),
  };
}

function differentPairs(
  hasher: HasherCounts,
  counts: PairCounts,
  items: MeasuredItem[],
  grouping: Grouping,
): DifferentPairs | undefined {
  const { members, groupOf } = grouping;
  const groups = [...groupBy(members.keys(), (member) => groupOf[members[member]!]).values()];
  if (groups.length < 2) return undefined;
  const pairsAmong = (ids: number[]) => histogramOfPairs(ids.map((id) => hasher.originals[id]!));
  const withinGroups = (ids: number[]) => [...groupBy(ids, (id) => groupOf[id]).values()].flatMap(pairsAmong);
  const categories = [...groupBy(members, (id) => items[id]!.category)]
    .map(([name, ids]) => ({ name, images: ids.length, histogram: without(pairsAmong(ids), withinGroups(ids)) }))
    .filter(({ histogram }) => histogram.length > 0);
  const grouped = histogramOf(withinGroups(members));
  return {
    histogram: without(counts.histogram, grouped),
    grouped,
    groups: groups.map((group) => ({
      matches: sumBy(group, (member) => counts.matchesByImage[member]!),
      pairs: group.length * (members.length - group.length),
    })),
    closest: counts.closest.map(({ a, b, similarity }) => ({ a: members[a]!, b: members[b]!, similarity })),
    categories,
    misidentified: findMisidentified(hasher, grouping),
  };
}

function findMisidentified({ originals, cases }: HasherCounts, { fixtureIds, members, groupOf }: Grouping) {
  const copies = [...cases].flatMap(([id, { similarities, copies }]) =>
    fixtureIds.flatMap((fixture, at) =>
      copies[at] ? [{ hash: copies[at], fixture, nearest: fixture, similarity: similarities[at]!, case: id }] : [],
    ),
  );
  scanScores({
    references: members.map((id) => originals[id]!),
    queries: copies.map(({ hash }) => hash),
    floor: (query) => copies[query]!.similarity,
    onScore(query, member, similarity) {
      const copy = copies[query]!;
      if (similarity > copy.similarity && groupOf[members[member]!] !== groupOf[copy.fixture])
        Object.assign(copy, { nearest: members[member], similarity });
    },
  });
  return copies.filter(({ fixture, nearest }) => nearest !== fixture).map(({ hash, ...copy }) => copy);
}
