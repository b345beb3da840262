import { allocate, copyIn, kernels, scoped } from "./memory.ts";
import type { Raster } from "./raster.ts";
import type { Span } from "./taps.ts";

/** Spans as `assembly/sums.ts` reads them: each is its start, its length and its weights. */
export function packSpans(spans: Span[]): { count: number; values: Float32Array } {
  const values = Float32Array.from(spans.flatMap(({ start, weights }) => [start, weights.length, ...weights]));
  return { count: spans.length, values };
}

export type PackedSpans = ReturnType<typeof packSpans>;

/** Reduces an image to a row-major grid of unrounded weighted sums. `across` indexes samples, not pixels. */
export function sumGrid(source: Raster, across: PackedSpans, down: PackedSpans): Float32Array {
  return scoped(() => {
    const rowBytes = source.width * source.channels;
    const row = allocate(Float32Array, rowBytes).byteOffset;
    const grid = allocate(Float32Array, across.count * down.count);
    const columns = copyIn(Float32Array, across.values);
    const rows = copyIn(Float32Array, down.values);
    for (let y = 0, at = 0; y < down.count; y++, at += 2 + down.values[at + 1]!) {
      const first = source.data.byteOffset + down.values[at]! * rowBytes;
      kernels().sumRows(first, rowBytes, down.values[at + 1]!, rows + (at + 2) * 4, row);
      kernels().sumSpans(row, columns, across.count, grid.byteOffset + y * across.count * 4);
    }
    return grid.slice();
  });
}
