import { allocate, copyIn, kernels, scoped } from "./memory.ts";
import { allocateRaster, type Raster } from "./raster.ts";
import type { Taps } from "./taps.ts";

const STRIP = 16;

export function convolveRows<Channels extends 1 | 3>(source: Raster<Channels>, taps: Taps): Raster<Channels> {
  const { width, height, channels } = source;
  const target = allocateRaster(taps.outputs, height, channels, STRIP);
  scoped(() => {
    // A strip reads past the end of an image of fewer than STRIP rows. This buffer, which lies after the source, keeps
    // those reads inside allocated memory.
    const columns = allocate(Uint8Array, (Math.max(width, taps.outputs) + STRIP) * channels * STRIP);
    const wide = allocate(Uint16Array, (width + 1) * channels * STRIP);
    kernels().convolveRows(
      source.data.byteOffset,
      target.data.byteOffset,
      width,
      height,
      channels,
      taps.outputs,
      ...tapArguments(taps),
      columns.byteOffset,
      wide.byteOffset,
    );
  });
  return target;
}

export function convolveColumns<Channels extends 1 | 3>(source: Raster<Channels>, taps: Taps): Raster<Channels> {
  const target = allocateRaster(source.width, taps.outputs, source.channels);
  const rowBytes = source.width * source.channels;
  // Rows that two bands share are widened twice, so a band is made several times as tall as one output's taps.
  const room = Math.max(32, 4 * taps.maxPairs);
  scoped(() => {
    const wide = allocate(Uint8Array, room * 256).byteOffset;
    kernels().convolveColumns(
      source.data.byteOffset,
      target.data.byteOffset,
      rowBytes,
      ...tapArguments(taps),
      wide,
      room,
    );
  });
  return target;
}

function tapArguments({ table, shift, split }: Taps): number[] {
  const start = copyIn(Int32Array, table);
  return [start, start + table.byteLength, shift, Number(split)];
}
