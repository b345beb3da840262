import { meanBy, sum, sumBy } from "es-toolkit";
import { isCombination } from "../../metrics/combination.ts";
import { hamming } from "../../metrics/hamming.ts";
import { formatHash } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { isDeclined, membersOf } from "../../metrics/sets.ts";
import { decodeDatasetHashes, decodeHashes, type StoredHashes } from "../../metrics/stored.ts";
import type { Size } from "../../results/cost.ts";

/** Decoding all of a large run's embeddings would take seconds. */
const SAMPLE = 200;

/** The mean bytes that an image's hashes take as raw data. Turned hashes, such as PDQ's, are made only for queries. */
export function bytesOfHash(stored: StoredHashes): number {
  const some = {
    ...stored,
    originals: stored.originals.slice(0, SAMPLE),
    datasetHashes: stored.datasetHashes?.slice(0, SAMPLE),
  };
  const hashes = [...decodeHashes(some), ...decodeDatasetHashes(some).values()];
  return Math.round(meanBytes(hashes));
}

/** Declined images are left out, for each member of a combination on its own. */
function meanBytes(hashes: Hash[]): number {
  const combinations = hashes.filter(isCombination);
  if (combinations.length > 0)
    return sum(
      combinations[0]!.parts.map((_, member) => meanBytes(combinations.map(({ parts }) => parts[member] as Hash))),
    );
  return (
    meanBy(
      hashes.filter((hash) => !isDeclined(hash)),
      bytesOf,
    ) || 0
  );
}

function bytesOf(hash: Hash): number {
  return sumBy(membersOf(hash), (member) => {
    if (hamming.accepts(member)) return Math.ceil(member.bits / 8);
    return member instanceof Float32Array ? member.byteLength : Buffer.byteLength(formatHash(member));
  });
}

export function sizeOf(stored: StoredHashes, modelBytes?: number): Size {
  return { hashBytes: bytesOfHash(stored), ...(modelBytes !== undefined && { modelBytes }) };
}
