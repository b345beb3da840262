// What the readers of a list and the searches in it share. A list is never in memory as a whole: it passes through
// one block, which the reader fills again and again.

import { allocate } from "../kernels/memory.ts";
import { HashproofError } from "../support/errors.ts";
import { asName, type Message, message } from "../support/message.ts";

/** A file of hashes, as the spec describes it. */
export interface ListFile {
  /** A path that opens. */
  file: string;
  /** What messages call the file. */
  label: string;
  /** A heading, or a number from 1. */
  column?: string | number;
  idColumn?: string | number;
}

/** What the entries must be like, to be compared with one hasher's hashes. */
export interface EntryFormat {
  hasher: string;
  kind: "bits" | "embedding";
  /** Bits, or an embedding's values. */
  length: number;
}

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

/** The entry that is nearest to an image. */
export interface Nearest {
  /** Its index, if the image matches it. Of several that are as near, the first. */
  match?: number;
  /** Absent if the image matches nothing, and the search only proved that. */
  similarity?: number;
}

export type Attractor = [entry: number, images: number];

export const mostImagesFirst = (a: Attractor, b: Attractor) => b[1] - a[1] || a[0] - b[0];

/** A list that cannot be read. The message must not quote the file, not even a heading, which may be an entry. */
export class ListError extends HashproofError {
  constructor({ label }: ListFile, problem: string | Message, row?: number) {
    super(message`${asName(label)}${row === undefined ? " " : `, row ${row}: `}${problem}`);
  }
}
