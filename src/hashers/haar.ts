// PyWavelets' Haar transform with its order of float operations, in place: the four bands of a level sit at the
// corners of each 2×2 group of samples `step` apart.
import { allocate, scoped } from "../kernels/memory.ts";
import type { Raster } from "../kernels/raster.ts";

const C = Math.SQRT1_2;

/** What imagehash thresholds: the `size`×`size` low band of a square image whose mean was removed by a full round trip. */
export function haarLowBand({ width: side, data }: Raster<1>, size: number): Float64Array {
  return scoped(() => {
    const values = allocate(Float64Array, data.length);
    for (let index = 0; index < data.length; index++) values[index] = data[index]! / 255;
    for (let step = 1; step < side; step *= 2) butterflies(values, side, step, side * step, step);
    values[0] = 0;
    for (let step = side / 2; step >= 1; step /= 2) butterflies(values, side, step, step, side * step);
    const block = side / size;
    for (let step = 1; step < block; step *= 2) butterflies(values, side, step, side * step, step);
    return new Float64Array(size * size).map(
      (_, index) => values[(Math.floor(index / size) * side + (index % size)) * block]!,
    );
  });
}

/** One level, along the offset `first` and then `second`. The inverse is the same with the axes swapped. */
function butterflies(values: Float64Array, side: number, step: number, first: number, second: number): void {
  for (let y = 0; y < side; y += 2 * step) {
    for (let at = y * side; at < (y + 1) * side; at += 2 * step) {
      const a = C * values[at]!;
      const b = C * values[at + first]!;
      const c = C * values[at + second]!;
      const d = C * values[at + first + second]!;
      values[at] = C * (a + b) + C * (c + d);
      values[at + second] = C * (a + b) - C * (c + d);
      values[at + first] = C * (a - b) + C * (c - d);
      values[at + first + second] = C * (a - b) - C * (c - d);
    }
  }
}
