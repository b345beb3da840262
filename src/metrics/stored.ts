// One hasher's hashes, as results and snapshots store them.

import type { HasherResult } from "../results/results.ts";
import { count } from "../support/text.ts";
import { type Comparers, withComparers } from "./comparers.ts";
import { type Hash, metricOf, metrics } from "./index.ts";

export type StoredHashes = Pick<HasherResult, "metric" | "length" | "originals" | "orientations" | "datasetHashes">;

/** Stored data with an unknown metric is refused when it is read. */
export const metricFor = ({ metric }: Pick<StoredHashes, "metric">) => metrics.get(metric)!;

/** `sample` is any hash of the same hasher. It shows the metric and the length, since there may be no `hashes`. */
export function encodeHashes(hashes: Hash[], sample = hashes[0]!): StoredHashes {
  const metric = metricOf(sample);
  const encoded = hashes.map((hash) => metric.encode(hash));
  return {
    metric: metric.name,
    length: metric.lengthOf(sample),
    originals: encoded.map(([own]) => own!),
    ...(encoded.some(({ length }) => length > 1) && { orientations: encoded.map((texts) => texts.slice(1)) }),
  };
}

export function decodeHashes(stored: StoredHashes, comparers?: Comparers): Hash[] {
  const { length, originals, orientations } = stored;
  return originals.map((own, index) =>
    withComparers(metricFor(stored).decode([own, ...(orientations?.[index] ?? [])], length)!, comparers),
  );
}

/** The hashes of the datasets' images, by the images' digests. */
export function decodeDatasetHashes(stored: StoredHashes, comparers?: Comparers): Map<string, Hash> {
  const { length, datasetHashes = [] } = stored;
  return new Map(
    datasetHashes.map(([digest, own = "", ...others]) => [
      digest!,
      withComparers(metricFor(stored).decode([own, ...others], length)!, comparers),
    ]),
  );
}

export const hasValidHashes = (stored: StoredHashes) =>
  [...decodeHashes(stored), ...decodeDatasetHashes(stored).values()].every(Boolean);

/** Such as "256 bits". */
export const lengthInWords = (stored: Pick<StoredHashes, "metric" | "length">) =>
  count(stored.length, metricFor(stored).words.unit);

export const hasAlternatives = ({ orientations = [] }: StoredHashes) => orientations.some(({ length }) => length > 0);
