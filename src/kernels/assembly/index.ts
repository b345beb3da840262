// AssemblyScript. Kernels may read and write up to 64 bytes past a buffer's end; `allocate` leaves that room.
export { convolveColumns, convolveRows } from "./convolve";
export { copyPixels, warpAffine } from "./geometry";
export { countDistances, dotProducts } from "./pairs";
export { addNoise, greyToRgb, lookUp, luma } from "./pixels";
export { sumRows, sumSpans } from "./sums";

export function heapBase(): usize {
  return __heap_base;
}
