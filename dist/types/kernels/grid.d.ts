import type { Raster } from "./raster.ts";
import type { Span } from "./taps.ts";
/** Spans as `assembly/sums.ts` reads them: each is its start, its length and its weights. */
export declare function packSpans(spans: Span[]): {
    count: number;
    values: Float32Array;
};
export type PackedSpans = ReturnType<typeof packSpans>;
/** Reduces an image to a row-major grid of unrounded weighted sums. `across` indexes samples, not pixels. */
export declare function sumGrid(source: Raster, across: PackedSpans, down: PackedSpans): Float32Array;
