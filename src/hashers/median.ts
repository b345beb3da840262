import { type BitHash, packBits } from "../results/hash.ts";

/** The two middle values of an even number of them. */
export function middlePair(values: ArrayLike<number>): [number, number] {
  const sorted = new Float64Array(values).sort();
  return [sorted[sorted.length / 2 - 1]!, sorted[sorted.length / 2]!];
}

export function aboveMedian(values: ArrayLike<number>): BitHash {
  const [low, high] = middlePair(values);
  const median = (low + high) / 2;
  return packBits(values.length, (index) => values[index]! > median);
}
