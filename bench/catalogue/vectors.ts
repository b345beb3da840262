// Arithmetic on embeddings.

import { dot } from "../../src/metrics/cosine.ts";
import { type Random, randomFrom } from "../../src/support/seeded-random.ts";

export function centred(values: Float32Array): Float32Array {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

/** Adds uniform noise whose length is about `share` of the vector's. */
export function withNoise(values: Float32Array, share: number, random: Random): Float32Array {
  const limit = share * Math.sqrt((3 * dot(values, values)) / values.length);
  return values.map((value) => value + limit * (2 * random() - 1));
}

/** The step at which the largest value is 127. */
export function int8Step(values: Float32Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / 127;
}

export function gaussianMatrix(rows: number, columns: number, seed: number): Float32Array[] {
  const random = randomFrom(BigInt(seed));
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Array.from({ length: rows }, () => new Float32Array(columns).map(normal));
}

/** A random orthogonal matrix, by Gram-Schmidt. */
export function rotationMatrix(size: number, seed: number): Float32Array[] {
  const rows = gaussianMatrix(size, size, seed);
  for (const [index, row] of rows.entries()) {
    for (const earlier of rows.slice(0, index)) {
      const overlap = dot(row, earlier);
      for (let at = 0; at < size; at++) row[at]! -= overlap * earlier[at]!;
    }
    const length = Math.sqrt(dot(row, row));
    for (let at = 0; at < size; at++) row[at]! /= length;
  }
  return rows;
}

export function multiply(matrix: Float32Array[], values: Float32Array): Float32Array {
  return new Float32Array(matrix.length).map((_, row) => dot(matrix[row]!, values));
}
