// One hasher's hashes, as results and snapshots store them.

import type { HasherResult } from "../results/results.ts";
import { count } from "../support/text.ts";
import { type Hash, metricOf, metrics } from "./index.ts";

export type StoredHashes = Pick<HasherResult, "metric" | "length" | "originals" | "orientations">;

/** Stored data with an unknown metric is refused when it is read. */
export const metricFor = ({ metric }: Pick<StoredHashes, "metric">) => metrics.get(metric)!;

export function encodeHashes(hashes: Hash[]): StoredHashes {
  const metric = metricOf(hashes[0]!);
  const encoded = hashes.map((hash) => metric.encode(hash));
  return {
    metric: metric.name,
    length: metric.lengthOf(hashes[0]!),
    originals: encoded.map(([own]) => own!),
    ...(encoded.some(({ length }) => length > 1) && { orientations: encoded.map((texts) => texts.slice(1)) }),
  };
}

export function decodeHashes(stored: StoredHashes): Hash[] {
  const { length, originals, orientations } = stored;
  return originals.map((own, index) => metricFor(stored).decode([own, ...(orientations?.[index] ?? [])], length)!);
}

export const hasValidHashes = (stored: StoredHashes) => decodeHashes(stored).every(Boolean);

/** Such as "256 bits". */
export const lengthInWords = (stored: Pick<StoredHashes, "metric" | "length">) =>
  count(stored.length, metricFor(stored).words.unit);

export const hasAlternatives = ({ orientations = [] }: StoredHashes) => orientations.some(({ length }) => length > 0);
