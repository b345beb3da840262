// Which images of a dataset are copies of which, in one form for all layouts. Its size grows with the images, not the pairs.

import { sumBy, uniq } from "es-toolkit";
import type { LabelledImage } from "../../results/datasets.ts";
import { groupBy } from "../../support/collections.ts";
import { sha256Of } from "../../support/digest.ts";

/** `Image` is a file while the dataset is being found, and then an item's id. */
export interface Labels<Image = number> {
  /** References with one label show one picture. */
  references: { image: Image; label: number }[];
  /** Each is a copy of the references with its labels. If absent, every reference is compared with every other. */
  queries?: { image: Image; labels: number[] }[];
}

export type NamedLabels<Image = number> = Labels<Image> & { name: string };

export function imagesOf<Image>({ queries = [], references }: Labels<Image>): Image[] {
  return [...queries, ...references].map(({ image }) => image);
}

export function keepImages<Image>({ queries, references }: Labels<Image>, keep: (image: Image) => boolean) {
  return {
    references: references.filter(({ image }) => keep(image)),
    queries: queries?.filter(({ image }) => keep(image)),
  };
}

/** How many pairs are compared, by whether they are copies. */
export function countPairs({ queries, references }: Labels<unknown>): { truePairs: number; falsePairs: number } {
  const byLabel = groupBy(references, ({ label }) => label);
  const pairsAmong = ({ length }: unknown[]) => (length * (length - 1)) / 2;
  const truePairs = queries
    ? sumBy(queries, ({ labels }) => sumBy(labels, (label) => byLabel.get(label)?.length ?? 0))
    : sumBy([...byLabel.values()], pairsAmong);
  return { truePairs, falsePairs: (queries ? queries.length * references.length : pairsAmong(references)) - truePairs };
}

/** Stored data identifies a dataset's image by this much of its SHA-256. 64 bits tell millions of files apart. */
export const shortDigest = (sha256: string) => sha256.slice(0, 16);

/** What the datasets hold, as results store it. */
export function contentsOf<Image>(datasets: NamedLabels<Image>[], sha256: (image: Image) => string) {
  return Object.fromEntries(datasets.map((labels) => [labels.name, contentOf(storedLabels(labels, sha256))]));
}

export function contentOf(images: LabelledImage[]) {
  const queries = images.filter(({ role }) => role === "query").length;
  // The sum needs neither an order nor one string of all the images.
  const digests = images.map(({ role, digest, labels }) => shortDigest(sha256Of(`${role} ${digest} ${labels}`)));
  const total = digests.reduce((sum, digest) => sum + BigInt(`0x${digest}`), 0n);
  return { queries, references: images.length - queries, digest: shortDigest(sha256Of(`${total}`)), images };
}

/** A label is the lowest digest among its references, so that it stays the same when others are added. */
function storedLabels<Image>(labels: Labels<Image>, sha256: (image: Image) => string): LabelledImage[] {
  const digestOf = ({ image }: { image: Image }) => shortDigest(sha256(image));
  const groups = [...groupBy(labels.references, ({ label }) => label)];
  const names = new Map(groups.map(([label, members]) => [label, members.map(digestOf).sort()[0]!]));
  const stored = (role: LabelledImage["role"], digest: string, own: number[]): LabelledImage => ({
    digest,
    role,
    labels: uniq(own.flatMap((label) => names.get(label) ?? [])).sort(),
  });
  return [
    ...(labels.queries ?? []).map((query) => stored("query", digestOf(query), query.labels)),
    ...labels.references.map((reference) => stored("reference", digestOf(reference), [reference.label])),
  ];
}
