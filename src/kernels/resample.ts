// Reproduces Pillow's `Image.resize` bit for bit, because imagehash and most model pipelines are defined by it.
import { convolveColumns, convolveRows } from "./convolve.ts";
import { type Filter, filterSpans } from "./filters.ts";
import type { Box, Raster } from "./raster.ts";
import { cachedTaps, PILLOW_BITS, type Taps } from "./taps.ts";

type PillowRelease = 12 | 13;

/** `kept` is a rectangle of the resized image. Only that part is computed, with the same result as cropping. */
export function resample<Channels extends 1 | 3>(
  source: Raster<Channels>,
  width: number,
  height: number,
  filter: Filter,
  pillow: PillowRelease = 12,
  kept: Box = { left: 0, top: 0, width, height },
): Raster<Channels> {
  const across = (raster: Raster<Channels>) =>
    raster.width === width && kept.width === width
      ? raster
      : convolveRows(raster, resampleTaps(filter, raster.width, width, kept.left, kept.width));
  const down = (raster: Raster<Channels>) =>
    raster.height === height && kept.height === height
      ? raster
      : convolveColumns(raster, resampleTaps(filter, raster.height, height, kept.top, kept.height));
  // Each pass rounds to 8 bits, so the order of the passes changes the result. These are Pillow's rules for the order.
  const tall = pillow === 12 ? source.height > 100 * source.width : source.height - height > 2 * (source.width - width);
  const downFirst = tall && height < source.height;
  return downFirst ? across(down(source)) : down(across(source));
}

function resampleTaps(...axis: Parameters<typeof filterSpans>): Taps {
  return cachedTaps(axis.join(" "), PILLOW_BITS, () => filterSpans(...axis));
}
