// Filters over a pixel's neighbourhood. Beyond the image's border, the edge pixels repeat.
import { allocate, copyIn, kernels } from "./memory.ts";
import { mapRaster, type Raster } from "./raster.ts";

/** A neighbour's offset in whole pixels, and its weight, between −8 and 8. */
export type Tap = readonly [x: number, y: number, weight: number];

interface Extended {
  /** The address of the margin's first pixel. */
  corner: number;
  stride: number;
  /** The byte offset from `corner` to the neighbour at (x, y) of the image's first pixel. */
  offsetOf(x: number, y: number): number;
}

function extend({ width, height, channels, data }: Raster, marginX: number, marginY: number): Extended {
  const stride = (width + 2 * marginX) * channels;
  const corner = allocate(Uint8Array, stride * (height + 2 * marginY)).byteOffset;
  kernels().extend(data.byteOffset, width, height, channels, marginX, marginY, corner);
  return { corner, stride, offsetOf: (x, y) => (y + marginY) * stride + (x + marginX) * channels };
}

/** The bytes in a row and the number of rows, as the kernels take them. */
const extentOf = ({ width, height, channels }: Raster) => [width * channels, height];

/** The last arguments of the `sumTaps` kernel: the table of taps, its number of pairs, and the bias in 4096ths. */
function tapArguments(offsets: number[], weights: number[], bias: number): number[] {
  // Rounding the running total keeps the sum exact, so that a flat image stays as it is.
  let total = 0;
  const whole = weights.map((weight) => {
    const before = Math.round(total);
    total += weight * 4096;
    return Math.round(total) - before;
  });
  const table: number[] = [];
  for (let tap = 0; tap < offsets.length; tap += 2) {
    table.push(offsets[tap]!, offsets[tap + 1] ?? 0, (whole[tap]! & 0xffff) | ((whole[tap + 1] ?? 0) << 16));
  }
  return [copyIn(Int32Array, table), table.length / 3, Math.round(bias * 4096)];
}

/** The weighted sum of each pixel's neighbours, plus `bias`. */
export function sumTaps<Channels extends 1 | 3>(
  source: Raster<Channels>,
  taps: readonly Tap[],
  bias = 0,
): Raster<Channels> {
  const reach = (axis: 0 | 1) => Math.max(...taps.map((tap) => Math.abs(tap[axis])));
  const weights = taps.map((tap) => tap[2]);
  return mapRaster(source, (_, to) => {
    const { corner, stride, offsetOf } = extend(source, reach(0), reach(1));
    const offsets = taps.map(([x, y]) => offsetOf(x, y));
    kernels().sumTaps(corner, stride, to, ...extentOf(source), ...tapArguments(offsets, weights, bias));
  });
}

/** The weighted sum of images of one size, plus `bias`. Weights lie between −8 and 8. */
export function sumImages<Channels extends 1 | 3>(
  terms: readonly (readonly [Raster<Channels>, number])[],
  bias = 0,
): Raster<Channels> {
  const [first] = terms[0]!;
  const offsets = terms.map(([{ data }]) => data.byteOffset - first.data.byteOffset);
  const weights = terms.map((term) => term[1]);
  const stride = first.width * first.channels;
  return mapRaster(first, (from, to) =>
    kernels().sumTaps(from, stride, to, ...extentOf(first), ...tapArguments(offsets, weights, bias)),
  );
}

/** The sample-wise maximum of two images. */
export function lighten<Channels extends 1 | 3>(first: Raster<Channels>, second: Raster<Channels>): Raster<Channels> {
  return mapRaster(first, (from, to, bytes) => kernels().lighten(from, second.data.byteOffset, to, bytes));
}

/** The median of each channel over a square window. `size` is odd and at most 15. */
export function median<Channels extends 1 | 3>(source: Raster<Channels>, size: number): Raster<Channels> {
  return mapRaster(source, (_, to) => {
    const { corner, stride } = extend(source, size >> 1, size >> 1);
    kernels().median(corner, stride, to, ...extentOf(source), source.channels, size);
  });
}

/** Replaces each pixel by the one of its eight neighbours at distance `reach` that is lowest in `costs`. */
export function pickCheapest(source: Raster<3>, costs: Raster<3>, reach: number): Raster<3> {
  return mapRaster(source, (_, to) => {
    const { corner, stride, offsetOf } = extend(source, reach, reach);
    const offsets = Array.from({ length: 8 }, (_, eighth) => {
      const angle = (eighth * Math.PI) / 4;
      return offsetOf(Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle)));
    });
    const toCosts = extend(costs, reach, reach).corner - corner;
    kernels().pickCheapest(corner, stride, to, ...extentOf(source), copyIn(Int32Array, offsets), 8, toCosts);
  });
}

/** The mean along a line of `length` pixels, at `degrees` clockwise from horizontal. */
export function lineBlur<Channels extends 1 | 3>(
  source: Raster<Channels>,
  length: number,
  degrees: number,
): Raster<Channels> {
  const along = (count: number, gap: number) =>
    Array.from({ length: count }, (_, index): Tap => {
      const distance = (index - (count - 1) / 2) * gap;
      const angle = (degrees * Math.PI) / 180;
      return [Math.round(distance * Math.cos(angle)), Math.round(distance * Math.sin(angle)), 1 / count];
    });
  if (length < 11.5) return length < 1.5 ? source : sumTaps(source, along(Math.round(length), 1));
  // A fine pass and then a coarse one: at most 14 taps sample 49 points, so the cost does not grow with the length.
  const count = length < 30 ? 5 : 7;
  return sumTaps(sumTaps(source, along(count, length / count ** 2)), along(count, length / count));
}
