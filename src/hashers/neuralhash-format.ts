import { HashproofError } from "../support/errors.ts";
import { message } from "../support/message.ts";
import { count } from "../support/text.ts";

export const SIDE = 360;
export const DIMENSIONS = 128;
export const BITS = 96;
export const SEED_FILE = "neuralhash_128x96_seed1.dat";

const SEED_HEADER = 128;
const SEED_BYTES = SEED_HEADER + 4 * BITS * DIMENSIONS;

/** The seed's values, in the file's order. An error's message lacks its subject, which `aboutFile` adds. */
export function parseSeed(file: Buffer): Float32Array {
  if (file.length !== SEED_BYTES) {
    throw new HashproofError(
      `has ${count(file.length, "byte")}, but a NeuralHash seed has ${count(SEED_BYTES, "byte")}: ` +
        `a header and ${BITS} × ${DIMENSIONS} floats. Use Apple's ${SEED_FILE}, unchanged.`,
    );
  }
  const values = new Float32Array(BITS * DIMENSIONS).map((_, index) => file.readFloatLE(SEED_HEADER + 4 * index));
  if (values.every(Number.isFinite) && values.some(Boolean)) return values;
  throw new HashproofError(`holds NaN, infinity or only zeros. Use Apple's ${SEED_FILE}, unchanged.`);
}

/** Puts a file's name in front of what is wrong with it. */
export function aboutFile<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof HashproofError ? new HashproofError(message`${name} ${error.parts}`) : error;
  }
}
