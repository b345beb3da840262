// AssemblyScript. Kernels may read and write up to 64 bytes past a buffer's end; `allocate` leaves that room.

export { crossMask, lighten, paint } from "./blend";
export { adjustHsv, mixChannels, mixThroughTables } from "./colour";
export { countColours } from "./colour-bins";
export { convolveColumns, convolveRows } from "./convolve";
export { countSetBits, digestEntries, sumSquares } from "./entries";
export { copyPixels } from "./geometry";
export { jpegBlocks } from "./jpeg-blocks";
export { jpegJoin, jpegSplit } from "./jpeg-colour";
export { scanEntries, searchPart, setEntries, setProbes } from "./lookup";
export { extend, median, pickCheapest, sumTaps } from "./neighbours";
export { addNoise, greyToRgb, lookUp, luma, redraw, speckle } from "./pixels";
export { fillPolygons } from "./polygons";
export { bestSimilarities, multiplyRows, scanDistances } from "./scores";
export { sumRows, sumSpans } from "./sums";
export { fillChannel } from "./tensor";
export { displace, warpAffine, warpPerspective } from "./warp";

export function heapBase(): usize {
  return __heap_base;
}
