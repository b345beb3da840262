// Pairs that share an image are not independent, so a dataset's noise is found by resampling groups of images.

import { range, sortBy } from "es-toolkit";
import { disjointSets } from "../dataset/disjoint-sets.ts";
import { countPairs, imagesOf, type Labels } from "../dataset/labelled/labels.ts";
import { groupBy } from "../support/collections.ts";
import { sha256Of } from "../support/digest.ts";

/** A power of two. More folds give a steadier estimate of the noise, and cost a scan for each pair of folds. */
const MAX_FOLDS = 16;

/** A group is a set of images that true pairs connect, or a single image that is in no true pair. */
export interface Folds {
  /** By item id. The groups that have true pairs come first. */
  groupOf: Map<number, number>;
  /** For each group, the false pairs that its images are in. A pair within the group counts twice. */
  falsePairs: number[];
  /** The groups are dealt to the folds in turn, so no true pair crosses two folds. */
  folds: Labels[];
  /** Subsets with half of the folds each, in which any two folds meet equally often (balanced repeated replication). */
  halves: Set<number>[];
}

/** The folds depend only on the labels and the files' contents. */
export function foldsOf(labels: Labels, sha256: (id: number) => string): Folds {
  const { queries, references } = labels;
  const sets = disjointSets();
  const withLabel = groupBy(references, ({ label }) => label);
  const first = (label: number) => withLabel.get(label)?.[0]?.image;
  const asked = new Set(queries?.flatMap((query) => query.labels) ?? withLabel.keys());
  for (const { image, label } of references) if (asked.has(label)) sets.join(image, first(label)!);
  for (const query of queries ?? [])
    for (const label of query.labels) sets.join(query.image, first(label) ?? query.image);

  const shuffled = [...groupBy(imagesOf(labels), sets.rootOf).values()].map((images) => ({
    images,
    isSingle: Number(images.length === 1),
    key: sha256Of(images.map(sha256).sort().join()),
  }));
  const groups = sortBy(shuffled, ["isSingle", "key"]);
  const groupOf = new Map(groups.flatMap(({ images }, group) => images.map((image) => [image, group] as const)));
  const withCopies = groups.filter(({ isSingle }) => !isSingle).length;
  const count = Math.min(MAX_FOLDS, 2 ** Math.floor(Math.log2(withCopies || MAX_FOLDS)));
  const deal = <Each extends { image: number }>(all: Each[]) =>
    groupBy(all, ({ image }) => groupOf.get(image)! % count);
  const [dealtQueries, dealtReferences] = [queries && deal(queries), deal(references)];
  return {
    groupOf,
    falsePairs: falsePairsByGroup(labels, groupOf, groups.length),
    folds: range(count).map((fold) => ({
      references: dealtReferences.get(fold) ?? [],
      queries: dealtQueries && (dealtQueries.get(fold) ?? []),
    })),
    // The rows of a Hadamard matrix, and their complements.
    halves: range(1, count).flatMap((row) =>
      [0, 1].map((side) => new Set(range(count).filter((fold) => parity(fold & row) === side))),
    ),
  };
}

function falsePairsByGroup({ queries, references }: Labels, groupOf: Folds["groupOf"], groups: number): number[] {
  const byGroup = <Each extends { image: number }>(all: Each[]) => groupBy(all, ({ image }) => groupOf.get(image));
  const [ownQueries, ownReferences] = [queries && byGroup(queries), byGroup(references)];
  return range(groups).map((group) => {
    const own = { references: ownReferences.get(group) ?? [], queries: ownQueries && (ownQueries.get(group) ?? []) };
    const all = own.queries
      ? own.queries.length * references.length + own.references.length * queries!.length
      : own.references.length * (references.length - 1);
    return all - 2 * countPairs(own).truePairs;
  });
}

const parity = (bits: number): number => (bits === 0 ? 0 : (bits & 1) ^ parity(bits >> 1));
