import { once, partition } from "es-toolkit";
import { allocate, kernels } from "../kernels/memory.ts";
import type { BitHash } from "../metrics/hamming.ts";
import { type MatchRule, maxDistanceOf } from "../metrics/match.ts";
import { evenSample } from "../support/collections.ts";
import { allocateBlock, type Search, writeHex } from "./block.ts";
import type { ScanAllowance } from "./list.ts";
import { chooseParts, indexProbes } from "./parts.ts";

const BLOCK_BYTES = 4 << 20;

/** A scan of this many pairs takes about a tenth of a second. */
const SCANNED_PAIRS = 2 ** 27;
const SAMPLE = 256;

/** The allowance for `images`, among `all` the images of a run. Each shard of a run thus scans what a whole run would. */
export function scanAllowance(all: number[], images = all): ScanAllowance {
  const sample = new Set(evenSample(all, SAMPLE));
  return { entries: SCANNED_PAIRS / all.length, always: images.map((image) => sample.has(image)) };
}

/** `hashes` holds each image's own. Its memory is the kernels', and lasts until the enclosing scope ends. */
export function searchBits(hashes: BitHash[][], rule: MatchRule, allowance: ScanAllowance): Search {
  const { bits } = hashes[0]![0]!;
  const maxDistance = maxDistanceOf(rule, bits);
  const stride = Math.ceil(bits / 64) * 8;
  const block = allocateBlock(stride, BLOCK_BYTES);
  const [scanned, indexed] = partition([...hashes.keys()], (image) => allowance.always[image]!);
  const order = [...scanned, ...indexed];
  const hexes = hashes.map((own) => own.flatMap(({ hex, orientations = [] }) => [hex, ...orientations]));
  const perImage = hexes.reduce((most, { length }) => Math.max(most, length), 1);
  const probes = allocateBlock(stride, order.length * perImage * stride).bytes;
  for (const [at, image] of order.entries()) {
    // An image with fewer hashes than another repeats its first.
    for (let turn = 0; turn < perImage; turn++)
      writeHex(probes, (at * perImage + turn) * stride, hexes[image]![turn] ?? hexes[image]![0]!);
  }
  const found = allocate(Int32Array, order.length * 2).fill(bits + 1);
  const perEntry = allocate(Int32Array, block.capacity);
  const openIndex = once(() => {
    const parts = chooseParts(Math.ceil(bits / 8) * 8, maxDistance, indexed.length * perImage);
    return parts && indexProbes(parts, probes.subarray(scanned.length * perImage * stride), stride);
  });
  let [size, indexPays] = [0, true];
  return {
    block,
    async take(count, first) {
      size = first + count;
      kernels().countSetBits(block.bytes.byteOffset, count, stride, perEntry.byteOffset);
      const flat: number[] = [];
      for (let at = 0; at < count; at++) if (Math.min(perEntry[at]!, bits - perEntry[at]!) <= bits / 16) flat.push(at);

      kernels().setProbes(probes.byteOffset, perImage, stride, maxDistance, found.byteOffset);
      kernels().setEntries(block.bytes.byteOffset, count, first, perEntry.fill(0).byteOffset);
      const searchIndex = size > allowance.entries && indexPays ? openIndex() : undefined;
      kernels().scanEntries((searchIndex ? scanned : order).length * perImage);
      // Hashes whose bits are far from random fill a few buckets, and a scan is then faster.
      if (searchIndex) indexPays = searchIndex() < count * indexed.length * perImage;
      return { imagesByEntry: perEntry.subarray(0, count), flat };
    },
    nearest() {
      const nearest = hashes.map(() => ({}));
      for (const [at, image] of order.entries()) {
        const [distance, entry] = [found[2 * at]!, found[2 * at + 1]!];
        const similarity = (bits - distance) / bits;
        if (distance <= maxDistance) nearest[image] = { match: entry, similarity };
        else if (at < scanned.length || size <= allowance.entries) nearest[image] = { similarity };
      }
      return nearest;
    },
  };
}
