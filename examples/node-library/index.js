// The library under test. hashproof calls its function directly, so it needs no wrapper.
import { readFileSync } from "node:fs";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";

/** 64 bits: whether each cell of an 8×8 grid is brighter than the image's mean. */
export function meanHash(file) {
  const bytes = readFileSync(file);
  const { width, height, data } = file.endsWith(".png") ? PNG.sync.read(bytes) : jpeg.decode(bytes);
  const cells = Array.from({ length: 64 }, () => ({ sum: 0, pixels: 0 }));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[Math.floor((8 * y) / height) * 8 + Math.floor((8 * x) / width)];
      const at = 4 * (y * width + x);
      cell.sum += data[at] + data[at + 1] + data[at + 2];
      cell.pixels++;
    }
  }
  const mean = cells.reduce((total, { sum }) => total + sum, 0) / (width * height);
  return cells.map(({ sum, pixels }) => sum / pixels > mean);
}
