import { type Cursor, damaged } from "../cursor.ts";
import type { Output } from "./output.ts";

const END = 0x06;
const NO_OPERATION = [0x0e, 0x16];

/** Some literal bytes, then a match. Without a distance, the previous step's distance applies. */
interface Step {
  literals: number;
  match: number;
  distance?: number;
}

/** Decodes the payload of a `bvxn` block. LZVN is the simpler coding that LZFSE uses for short inputs. */
export function decodeLzvn(payload: Cursor, output: Output): void {
  let distance = 0;
  for (let opcode = payload.uint(1); opcode !== END; opcode = payload.uint(1)) {
    if (NO_OPERATION.includes(opcode)) continue;
    const step = readStep(opcode, payload);
    distance = step.distance ?? distance;
    output.append(payload.take(step.literals));
    if (step.match > 0) output.repeat(distance, step.match);
  }
  // The end is padded to eight bytes.
  payload.take(7);
  payload.finish();
}

/** In the bit patterns, L counts literals, M is the match's length and D its distance. */
function readStep(opcode: number, payload: Cursor): Step {
  // 1110LLLL and 1111MMMM, in which 0 means that a byte follows.
  if (opcode >= 0xe0) {
    const length = opcode & 15 || payload.uint(1) + 16;
    return opcode < 0xf0 ? { literals: length, match: 0 } : { literals: 0, match: length };
  }
  // 101LLMMM DDDDDDMM DDDDDDDD
  if (opcode >> 5 === 0b101) {
    const rest = payload.uint(2);
    return { literals: (opcode >> 3) & 3, match: (((opcode & 7) << 2) | (rest & 3)) + 3, distance: rest >> 2 };
  }
  // LLMMMDDD DDDDDDDD, in which DDD of 6 keeps the distance, and 7 means that two bytes follow.
  const step = { literals: opcode >> 6, match: ((opcode >> 3) & 7) + 3 };
  const high = opcode & 7;
  if (opcode >> 4 === 0x7 || opcode >> 4 === 0xd || (high === 6 && step.literals === 0)) {
    throw damaged("it holds an unknown LZVN instruction");
  }
  if (high === 6) return step;
  return { ...step, distance: high === 7 ? payload.uint(2) : (high << 8) | payload.uint(1) };
}
