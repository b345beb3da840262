import { Cursor, damaged } from "../cursor.ts";

/** One of a block's two payloads, which are read backwards. */
export interface Stream {
  /** How many literals, or matches, the payload holds. */
  count: number;
  bytes: number;
  /** The number of unused bits at the payload's end. */
  spareBits: number;
  /** The decoders' initial states: four for literals, or one each for literal length, match length and distance. */
  states: number[];
}

export interface Header {
  literals: Stream;
  matches: Stream;
  /** The symbol frequencies of literal lengths, match lengths, distances and literals, one table after another. */
  frequencies: number[];
}

const SYMBOLS = 20 + 20 + 64 + 256;

const times = <Value>(length: number, read: () => Value) => Array.from({ length }, read);

/** Reads a `bvx1` header, which is a C structure in its memory layout. */
export function readPlainHeader(input: Cursor): Header {
  const [, literals, matches, literalBytes, matchBytes] = times(5, () => input.uint(4));
  const stream = (count: number, bytes: number, states: number): Stream => ({
    count,
    bytes,
    spareBits: -input.take(4).readInt32LE(),
    states: times(states, () => input.uint(2)),
  });
  const header = {
    literals: stream(literals!, literalBytes!, 4),
    matches: stream(matches!, matchBytes!, 3),
    frequencies: times(SYMBOLS, () => input.uint(2)),
  };
  // The structure is padded to a multiple of four bytes.
  input.take(2);
  return header;
}

/** Reads a `bvx2` header: the fields packed into three 64-bit words, then frequencies in a variable-length code. */
export function readPackedHeader(input: Cursor): Header {
  const words = times(3, () => input.take(8).readBigUInt64LE());
  const field = (word: number, from: number, bits: number) =>
    Number(BigInt.asUintN(bits, words[word]! >> BigInt(from)));
  return {
    literals: {
      count: field(0, 0, 20),
      bytes: field(0, 20, 20),
      spareBits: 7 - field(0, 60, 3),
      states: [0, 10, 20, 30].map((from) => field(1, from, 10)),
    },
    matches: {
      count: field(0, 40, 20),
      bytes: field(1, 40, 20),
      spareBits: 7 - field(1, 60, 3),
      states: [32, 42, 52].map((from) => field(2, from, 10)),
    },
    // The stated size includes the 32 bytes that have been read.
    frequencies: readFrequencies(new Cursor(input.take(field(2, 0, 32) - 32))),
  };
}

/** Indexed by a code's number of leading ones: how many bits follow, and the value that they are added to. */
const FREQUENCY_CODES = [
  { bits: 1, base: 0 },
  { bits: 1, base: 2 },
  { bits: 2, base: 4 },
  { bits: 4, base: 8 },
  { bits: 10, base: 24 },
];

function readFrequencies(input: Cursor): number[] {
  let held = 0;
  let heldBits = 0;
  const read = (bits: number) => {
    for (; heldBits < bits; heldBits += 8) held |= input.uint(1) << heldBits;
    const value = held & ((1 << bits) - 1);
    held >>= bits;
    heldBits -= bits;
    return value;
  };
  const frequencies = times(SYMBOLS, () => {
    let ones = 0;
    while (ones < 4 && read(1)) ones++;
    const { bits, base } = FREQUENCY_CODES[ones]!;
    return base + read(bits);
  });
  if (input.left > 0) throw damaged("a block's header is too long");
  return frequencies;
}
