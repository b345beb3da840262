import { type Cursor, damaged } from "../cursor.ts";
import type { Header, Stream } from "./header.ts";
import type { Output } from "./output.ts";

/** A symbol stands for a range of values, and its extra bits pick one. The ranges follow one another from 0. */
interface Alphabet {
  states: number;
  extraBits: number[];
}

// The constants of the format, as in lzfse_internal.h of Apple's reference library.
const noExtraBits = (symbols: number) => new Array<number>(symbols).fill(0);
const LITERAL_LENGTH: Alphabet = { states: 64, extraBits: [...noExtraBits(16), 2, 3, 5, 8] };
const MATCH_LENGTH: Alphabet = { states: 64, extraBits: [...noExtraBits(16), 3, 5, 8, 11] };
const DISTANCE: Alphabet = { states: 256, extraBits: noExtraBits(64).map((_, symbol) => symbol >> 2) };
const LITERAL: Alphabet = { states: 1024, extraBits: noExtraBits(256) };

/** A state of the finite-state entropy decoder: the value that it emits, and how to find the next state. */
interface State {
  base: number;
  extraBits: number;
  next: number;
  nextBits: number;
}

/** Decodes the two payloads of a `bvx1` or `bvx2` block, which holds `size` bytes. */
export function decodeEntropyBlock(input: Cursor, header: Header, size: number, output: Output): void {
  // A symbol can take zero bits, so only this check bounds the work. Literals are padded to a multiple of four.
  if (header.literals.count > size + 3 || header.matches.count > size) throw damaged("a block's counts are too high");
  const frequencies = [...header.frequencies];
  const tables = [LITERAL_LENGTH, MATCH_LENGTH, DISTANCE, LITERAL].map((alphabet) =>
    tableOf(alphabet, frequencies.splice(0, alphabet.extraBits.length)),
  );

  const nextLiteral = openStream(input, header.literals, new Array(4).fill(tables[3]));
  const literals = new Uint8Array(header.literals.count).map((_, index) => nextLiteral(index % 4));

  const next = openStream(input, header.matches, tables);
  let used = 0;
  let distance = 0;
  for (let match = 0; match < header.matches.count; match++) {
    const [literalLength, matchLength] = [next(0), next(1)];
    distance = next(2) || distance;
    if (used + literalLength > literals.length) throw damaged("a block runs out of literals");
    output.append(literals.subarray(used, used + literalLength));
    used += literalLength;
    output.repeat(distance, matchLength);
  }
}

function tableOf({ states, extraBits }: Alphabet, frequencies: number[]): State[] {
  const table: State[] = [];
  let base = 0;
  for (const [symbol, frequency] of frequencies.entries()) {
    if (table.length + frequency > states) throw damaged("a block's frequencies do not add up");
    for (let rank = frequency; rank < 2 * frequency; rank++) {
      // The shift that brings the rank between `states` and twice that.
      const nextBits = Math.clz32(rank) - Math.clz32(states);
      table.push({ base, extraBits: extraBits[symbol]!, next: (rank << nextBits) - states, nextBits });
    }
    base += 1 << extraBits[symbol]!;
  }
  return table;
}

/** Several decoders share one bit stream. The returned function reads the next value of the given decoder. */
function openStream(input: Cursor, stream: Stream, tables: State[][]): (decoder: number) => number {
  const payload = input.take(stream.bytes);
  let position = 8 * payload.length;
  const read = (bits: number) => {
    if (bits > position) throw damaged("a block runs out of bits");
    let value = 0;
    for (const end = position - bits; position > end; ) {
      position--;
      value = (value << 1) | ((payload[position >> 3]! >> (position & 7)) & 1);
    }
    return value;
  };
  if (stream.spareBits < 0 || stream.spareBits > 7 || read(stream.spareBits) !== 0) {
    throw damaged("a block's bits do not end where its header says");
  }
  const states = [...stream.states];
  return (decoder) => {
    const state = tables[decoder]![states[decoder]!];
    if (!state) throw damaged("a block reaches a state that it does not define");
    states[decoder] = state.next + read(state.nextBits);
    return state.base + read(state.extraBits);
  };
}
