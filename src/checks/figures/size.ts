import { meanBy } from "es-toolkit";
import { metricFor, type StoredHashes } from "../../metrics/stored.ts";
import type { Size } from "../../results/cost.ts";

/** The bytes that one image's hash takes as raw data. Alternatives, such as PDQ's flips, are made only for queries. */
export function bytesOfHash(stored: StoredHashes): number {
  if (stored.metric === "cosine") return stored.length * Float32Array.BYTES_PER_ELEMENT;
  if (metricFor(stored).bitsOf) return Math.ceil(stored.length / 8);
  const texts = [...stored.originals, ...(stored.datasetHashes ?? []).map(([, own = ""]) => own)];
  return Math.round(meanBy(texts, (text) => Buffer.byteLength(text)) || 0);
}

export function sizeOf(stored: StoredHashes, modelBytes?: number): Size {
  return { hashBytes: bytesOfHash(stored), ...(modelBytes !== undefined && { modelBytes }) };
}
