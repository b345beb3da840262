import { allocate, allocateCopy, kernels, scoped } from "./memory.ts";
import { allocateRaster, type Raster } from "./raster.ts";
import type { Taps } from "./taps.ts";

const STRIP = 16;

export function convolveRows<Channels extends 1 | 3>(source: Raster<Channels>, taps: Taps): Raster<Channels> {
  const { width, height, channels } = source;
  const target = allocateRaster(taps.outputs, height, channels, STRIP);
  scoped(() => {
    // Coming after the source, this scratch space also covers the rows that a strip reads past a low image's end.
    const columns = allocate(Uint8Array, (Math.max(width, taps.outputs) + STRIP) * channels * STRIP);
    const wide = allocate(Uint16Array, (width + 1) * channels * STRIP);
    kernels().convolveRows(
      source.data.byteOffset,
      target.data.byteOffset,
      width,
      height,
      channels,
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
  scoped(() =>
    kernels().convolveColumns(source.data.byteOffset, target.data.byteOffset, rowBytes, ...tapArguments(taps)),
  );
  return target;
}

function tapArguments({ outputs, table, shift, split }: Taps): number[] {
  return [outputs, allocateCopy(Int32Array, table).byteOffset, shift, Number(split)];
}
