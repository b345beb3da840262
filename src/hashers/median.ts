import { type BitHash, packBits } from "../metrics/hamming.ts";

/** The two middle values, which are the same one if their number is odd. */
export function middlePair(values: ArrayLike<number>): [number, number] {
  const sorted = new Float64Array(values).sort();
  return [sorted[(sorted.length - 1) >> 1]!, sorted[sorted.length >> 1]!];
}

export function median(values: ArrayLike<number>): number {
  const [low, high] = middlePair(values);
  return (low + high) / 2;
}

export function aboveMedian(values: ArrayLike<number>): BitHash {
  const middle = median(values);
  return packBits(values.length, (index) => values[index]! > middle);
}
