import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import type { Hash } from "../../metrics/index.ts";
import type { BitHealth } from "../../results/distinct.ts";
import { type Histogram, meanOf } from "../../results/histogram.ts";
import { evenSample } from "../../support/collections.ts";

/** Enough to see a bias or a correlation of the sizes that are reported. */
const MAX_IMAGES = 1024;
const BIAS = 0.25;
const CORRELATION = 0.5;
const LISTED = 10;

/** `hashes` are those of different images, and `different` their pairs' similarities. */
export function bitHealth(hashes: Hash[], bitsOf: (hash: Hash) => number[], different: Histogram): BitHealth {
  const sample = evenSample(hashes, MAX_IMAGES).map(bitsOf);
  const bits = sample[0]!.length;
  const images = sample.length;
  const columns = Array.from({ length: bits }, () => new Uint32Array(Math.ceil(images / 32)));
  for (const [image, hash] of sample.entries()) {
    for (const [bit, value] of hash.entries()) columns[bit]![image >> 5]! |= value << (image & 31);
  }
  const ones = columns.map((column) => shared(column, column) / images);
  // What the largest of so many z-scores would reach by chance in 5% of runs.
  const chance = (tests: number) => -normalQuantile(0.025 / Math.max(1, tests), 0, 1) / Math.sqrt(images);

  const bias = Math.max(BIAS, chance(bits) / 2);
  const least = Math.max(CORRELATION, chance((bits * (bits - 1)) / 2));
  let correlated: BitHealth["correlated"] = [];
  let correlatedPairs = 0;
  for (let a = 0; a < bits && least < 1; a++) {
    for (let b = a + 1; b < bits; b++) {
      const [p, q] = [ones[a]!, ones[b]!];
      const correlation = (shared(columns[a]!, columns[b]!) / images - p * q) / Math.sqrt(p * (1 - p) * q * (1 - q));
      if (!(Math.abs(correlation) > least)) continue;
      correlatedPairs++;
      correlated.push({ a, b, correlation });
    }
    correlated = correlated
      .sort((one, other) => Math.abs(other.correlation) - Math.abs(one.correlation))
      .slice(0, LISTED);
  }
  return {
    effective: effectiveBits(different, bits),
    biased: ones.flatMap((share, bit) => (Math.abs(share - 0.5) > bias ? [{ bit, ones: share }] : [])),
    correlatedPairs,
    correlated,
  };
}

/** The number of fair, independent bits whose distances would spread as widely, relative to their mean. */
function effectiveBits(different: Histogram, bits: number): number {
  const distance = 1 - meanOf(different);
  const variance = meanOf(different, (similarity) => (1 - similarity - distance) ** 2);
  // k fair bits among constant ones give a mean distance of k/2n and a variance of k/4n².
  return distance === 0 ? 0 : Math.min(2 * distance * bits, bits, distance ** 2 / variance);
}

/** How many places both bit sets have. */
function shared(a: Uint32Array, b: Uint32Array): number {
  let count = 0;
  for (let word = 0; word < a.length; word++) {
    let both = a[word]! & b[word]!;
    both -= (both >>> 1) & 0x55555555;
    both = (both & 0x33333333) + ((both >>> 2) & 0x33333333);
    count += Math.imul((both + (both >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
