// Multi-index hashing (Norouzi, Punjani and Fleet, 2012). If two hashes differ by more than f(i) bits in every part i,
// they differ by at least the sum of f(i) + 1. So if that sum exceeds the largest distance of a match, every match is
// within f(i) bits in some part, and a table for each part finds it. The tables hold the images' hashes, which are few,
// and not the list's.

import { minBy, range, sumBy } from "es-toolkit";
import { allocate, copyIn, kernels } from "../kernels/memory.ts";

export interface Part {
  firstBit: number;
  width: number;
  /** The most bits in which a candidate may differ in this part. */
  flips: number;
}

/** Costs in comparisons of a plain scan, which reads its memory in order. */
const COST = { lookup: 6, candidate: 2 };
const WIDTHS = range(4, 21);
/** Each cell of the tables takes four bytes. */
const MAX_CELLS = 2 ** 25;

/** The cheapest parts for `probes` random hashes, or nothing if a scan is cheaper. */
export function chooseParts(bits: number, maxDistance: number, probes: number): Part[] | undefined {
  const plans = WIDTHS.flatMap((width) =>
    range(1, Math.min(Math.floor(bits / width), maxDistance + 1) + 1).map((count) =>
      range(count).map((at) => ({ firstBit: at * width, width, flips: Math.floor((maxDistance - at) / count) })),
    ),
  );
  const cellsOf = (parts: Part[]) => sumBy(parts, (part) => 2 ** part.width + probes * keysNear(part));
  const candidatesOf = (parts: Part[]) => sumBy(parts, (part) => (probes * keysNear(part)) / 2 ** part.width);
  const costOf = (parts: Part[]) => parts.length * COST.lookup + candidatesOf(parts) * COST.candidate;
  const affordable = plans.filter((parts) => cellsOf(parts) <= MAX_CELLS && costOf(parts) < probes);
  // Larger tables take longer to build, and miss the processor's caches more often.
  return minBy(affordable, (parts) => costOf(parts) * (1 + (4 * cellsOf(parts)) / MAX_CELLS));
}

/** The number of keys within a part's flips of any one key. */
function keysNear({ width, flips }: Part): number {
  let [total, choices] = [1, 1];
  for (let flipped = 1; flipped <= Math.min(flips, width); flipped++) {
    choices = (choices * (width - flipped + 1)) / flipped;
    total += choices;
  }
  return total;
}

/** Every number of `width` bits that has at most `flips` of them set. */
function masksOf(width: number, flips: number): number[] {
  if (flips === 0) return [0];
  return [0, ...range(width).flatMap((top) => masksOf(top, flips - 1).map((rest) => rest | (1 << top)))];
}

/**
 * Builds the tables for `probes`, which are in the kernels' memory. The result searches the kernels' current block, and
 * returns its cost in comparisons of a scan.
 */
export function indexProbes(parts: Part[], probes: Uint8Array, stride: number): () => number {
  const count = probes.length / stride;
  // A key is read with the bytes that follow it.
  const view = new DataView(probes.buffer, probes.byteOffset, probes.length + 4);
  const tables = parts.map(({ firstBit, width, flips }) => {
    const masks = Int32Array.from(masksOf(width, flips));
    const keys = new Int32Array(count).map(
      (_, probe) => (view.getUint32(probe * stride + (firstBit >> 3), true) >>> (firstBit & 7)) & (2 ** width - 1),
    );
    const starts = allocate(Int32Array, 2 ** width + 1).fill(0);
    const listed = allocate(Uint32Array, count * masks.length);
    fillTable(keys, masks, starts, listed, probes.byteOffset, stride);
    return [starts.byteOffset, listed.byteOffset];
  });
  const described = copyIn(
    Int32Array,
    parts.flatMap(({ firstBit, width, flips }) => [firstBit, 2 ** width - 1, flips]),
  );
  const room = (count + 1036) * 4;
  const batch = allocate(Uint8Array, 2 * room).byteOffset;
  return () =>
    COST.candidate * sumBy(tables, (table, index) => kernels().searchPart(described, index, ...table, batch, room));
}

/** A counting sort, which lists each probe's address under every key that is near its own. */
function fillTable(
  keys: Int32Array,
  masks: Int32Array,
  starts: Int32Array,
  listed: Uint32Array,
  address: number,
  stride: number,
): void {
  for (let probe = 0; probe < keys.length; probe++)
    for (let at = 0; at < masks.length; at++) starts[keys[probe]! ^ masks[at]!]!++;
  for (let key = 1; key < starts.length; key++) starts[key]! += starts[key - 1]!;
  for (let probe = 0; probe < keys.length; probe++)
    for (let at = 0; at < masks.length; at++) listed[--starts[keys[probe]! ^ masks[at]!]!] = address + probe * stride;
}
