// Scores a dataset for two hashers that are to be compared: on the images that both have hashed, with today's labels.

import { countPairs, imagesOf, keepImages, type NamedLabels, shortDigest } from "../dataset/labelled/labels.ts";
import { earlierComparers } from "../metrics/comparers.ts";
import { type Hash, metricOf } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { decodeDatasetHashes, type StoredHashes } from "../metrics/stored.ts";
import type { Counts, HasherCounts } from "./counts.ts";
import { foldsOf } from "./folds.ts";
import { type Retrieval, retrieve } from "./retrieval.ts";

type HashOf = (id: number) => Hash;

export interface SharedImages {
  hasher: string;
  /** The other hasher of the spec, or absent for the baseline's. */
  against?: string;
  dataset: string;
  ids: number[];
  /** Whether every image is compared with every other. */
  symmetric: boolean;
  pairs: { truePairs: number; falsePairs: number };
  hashOf: { before: HashOf; after: HashOf };
  retrievals: { before: Retrieval; after: Retrieval };
}

const textOf = (hash: Hash) => metricOf(hash).encode(hash).join();

/** One entry for each of today's hashers, each hasher that it is compared with, and each dataset that they share. */
export function scoreSharedImages(
  datasets: NamedLabels[],
  { hashers, items }: Counts,
  earlier: Record<string, StoredHashes & MatchRule> = {},
  siblings: Record<string, string> = {},
): SharedImages[] {
  const todays = hashers.filter(({ side }) => !side);
  const sha256 = (id: number) => items[id]!.sha256;
  const score = (own: HasherCounts, rule: MatchRule, before: HashOf, against?: string) =>
    datasets.flatMap((whole): SharedImages[] => {
      const shared = keepImages(whole, (id) => before(id) !== undefined);
      const ids = imagesOf(shared);
      if (ids.length === 0) return [];
      const hashOf = { before, after: (id: number) => own.originals[id]! };
      const folds = foldsOf(shared, sha256);
      const isWhole = ids.length === imagesOf(whole).length;
      const after = isWhole ? own.retrievals.get(whole.name)! : retrieve(folds, hashOf.after, own.rule);
      const isUnchanged =
        rule.threshold === own.rule.threshold && ids.every((id) => textOf(before(id)) === textOf(hashOf.after(id)));
      const retrievals = { before: isUnchanged ? after : retrieve(folds, before, rule), after };
      const names = { hasher: own.name, against, dataset: whole.name };
      return [{ ...names, ids, symmetric: !shared.queries, pairs: countPairs(shared), hashOf, retrievals }];
    });

  return todays.flatMap((own) => {
    const old = Object.hasOwn(earlier, own.name) ? earlier[own.name] : undefined;
    const stored = old && decodeDatasetHashes(old, earlierComparers(hashers, own));
    const sibling = todays.find(({ name }) => name === siblings[own.name]);
    return [
      ...(stored ? score(own, old, (id) => stored.get(shortDigest(sha256(id)))!) : []),
      ...(sibling ? score(own, sibling.rule, (id) => sibling.originals[id]!, sibling.name) : []),
    ];
  });
}
