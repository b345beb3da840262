import { allocate, allocateCopy, kernels, scoped } from "./memory.ts";
import type { Raster } from "./raster.ts";
import type { Span } from "./taps.ts";

/** Spans as `assembly/sums.ts` reads them: each is its start, its length and its weights. */
export function packSpans(spans: Span[]): { count: number; values: Float32Array } {
  const values = Float32Array.from(spans.flatMap(({ start, weights }) => [start, weights.length, ...weights]));
  return { count: spans.length, values };
}

export type PackedSpans = ReturnType<typeof packSpans>;

/** A small row-major grid of weighted sums, with no rounding between the axes. `across` counts samples, not pixels. */
export function sumGrid(source: Raster, across: PackedSpans, down: PackedSpans): Float32Array {
  return scoped(() => {
    const rowBytes = source.width * source.channels;
    const row = allocate(Float32Array, rowBytes);
    const grid = allocate(Float32Array, across.count * down.count);
    const columns = allocateCopy(Float32Array, across.values);
    const rows = allocateCopy(Float32Array, down.values);
    for (let y = 0, at = 0; y < down.count; y++, at += 2 + rows[at + 1]!) {
      const first = source.data.byteOffset + rows[at]! * rowBytes;
      kernels().sumRows(first, rowBytes, rows[at + 1]!, rows.byteOffset + (at + 2) * 4, row.byteOffset);
      kernels().sumSpans(row.byteOffset, columns.byteOffset, across.count, grid.byteOffset + y * across.count * 4);
    }
    return grid.slice();
  });
}
