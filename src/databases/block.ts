// A list passes through memory one block at a time. This is apart from list.ts, which the public types include.

import { allocate } from "../kernels/memory.ts";
import type { Nearest } from "./list.ts";

/** Entries lie `stride` bytes apart, each followed by zeros: float32 values, or bytes in the order of their hex. */
export interface Block {
  bytes: Buffer;
  stride: number;
  capacity: number;
}

/** A block of zeros of about `size` bytes, in the kernels' memory. */
export function allocateBlock(stride: number, size: number): Block {
  const capacity = Math.ceil(size / stride);
  const { buffer, byteOffset, length } = allocate(Uint8Array, capacity * stride).fill(0);
  return { bytes: Buffer.from(buffer, byteOffset, length), stride, capacity };
}

/** Returns whether the text was all hex. */
export function writeHex(bytes: Buffer, at: number, hex: string): boolean {
  const even = hex.length % 2 === 0 ? hex : `0${hex}`;
  // `write` stops at the first character that is not hex, but looks only at each character's low byte.
  return 2 * bytes.write(even, at, "hex") === Buffer.byteLength(even);
}

/** Looks a set of images up in each block of a list. */
export interface Search {
  block: Block;
  /** Takes the block's first `count` entries, of which the first has the index `first` in the list. */
  take(count: number, first: number): Promise<BlockFindings>;
  /** For each image, once the whole list has been taken. */
  nearest(): Nearest[];
  close?(): Promise<void>;
}

export interface BlockFindings {
  /** For each entry, how many images match it. */
  imagesByEntry: Int32Array;
  /** The positions in the block of the entries that carry no detail. */
  flat: number[];
}
