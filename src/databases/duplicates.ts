// Finds repeated entries by their 64-bit digests, which take 8 bytes an entry however long the entries are. Among
// 10,000,000 different entries, the chance that any two share a digest is 3 in 1,000,000.
import { allocate, copyOut, kernels, scoped } from "../kernels/memory.ts";
import { BUCKET_BITS } from "../results/list-sketch.ts";
import { sha256Of } from "../support/digest.ts";
import type { Block } from "./block.ts";
import type { Repeats } from "./list.ts";

/** Two 32-bit halves for each of the block's first `count` entries. */
export function digestEntries({ bytes, stride }: Block, count: number): Int32Array {
  return scoped(() => {
    const digests = allocate(Uint8Array, count * 8);
    kernels().digestEntries(bytes.byteOffset, count, stride, digests.byteOffset);
    return new Int32Array(copyOut(digests).buffer);
  });
}

export function findRepeats(blocks: Int32Array[], size: number, examples: number): Repeats {
  const digests = new Int32Array(size * 2);
  blocks.reduce((at, block) => {
    digests.set(block, at);
    return at + block.length;
  }, 0);
  // An open-addressing table of indexes plus 1. A Map holds at most 2^24 keys, and takes ten times the memory.
  const table = new Int32Array(2 ** Math.ceil(Math.log2(size * 1.5 + 1)));
  const mask = table.length - 1;
  const repeats = { count: 0, examples: [] as Repeats["examples"] };
  const sums = new Int32Array(2);
  const sketch = new Int32Array(2 ** BUCKET_BITS);
  for (let index = 0; index < size; index++) {
    const low = digests[2 * index]!;
    const high = digests[2 * index + 1]!;
    let slot = low & mask;
    while (table[slot] && (digests[2 * table[slot]! - 2] !== low || digests[2 * table[slot]! - 1] !== high))
      slot = (slot + 1) & mask;
    if (!table[slot]) {
      table[slot] = index + 1;
      sums[0]! += low;
      sums[1]! += high;
      sketch[high >>> (32 - BUCKET_BITS)]!++;
    } else if (++repeats.count <= examples) repeats.examples.push([index, table[slot]! - 1]);
  }
  // Eight digits tell that a list has changed, and are too few to single out the entry of even a list of one.
  return { ...repeats, digest: sha256Of(sums.join()).slice(0, 8), sketch: [...sketch] };
}
