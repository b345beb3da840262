import { convolveColumns, convolveRows } from "./convolve.ts";
import type { Raster } from "./raster.ts";
import { cachedTaps, type Taps } from "./taps.ts";

/** Cuts the image into `columns` × `rows` blocks of near-equal size, and fills each with its mean. */
export function averageBlocks(source: Raster<3>, columns: number, rows: number): Raster<3> {
  const { width, height } = source;
  const means = convolveRows(convolveColumns(source, meanTaps(height, rows)), meanTaps(width, columns));
  return convolveColumns(convolveRows(means, repeatTaps(width, columns)), repeatTaps(height, rows));
}

/** A pixel belongs to the block that holds its centre. */
const startOf = (block: number, pixels: number, blocks: number) => Math.ceil((block * pixels) / blocks - 0.5);

const BITS = 14;

function meanTaps(pixels: number, blocks: number): Taps {
  return cachedTaps(`block means ${pixels} ${blocks}`, BITS, () =>
    Array.from({ length: blocks }, (_, block) => {
      const start = startOf(block, pixels, blocks);
      const length = startOf(block + 1, pixels, blocks) - start;
      const upTo = (tap: number) => Math.round((tap * 2 ** BITS) / length);
      return { start, weights: Array.from({ length }, (_, tap) => upTo(tap + 1) - upTo(tap)) };
    }),
  );
}

function repeatTaps(pixels: number, blocks: number): Taps {
  return cachedTaps(`block repeats ${pixels} ${blocks}`, BITS, () =>
    Array.from({ length: pixels }, (_, pixel) => ({
      start: Math.floor(((pixel + 0.5) * blocks) / pixels),
      weights: [2 ** BITS],
    })),
  );
}
