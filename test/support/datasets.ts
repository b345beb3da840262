import { join } from "node:path";
import sharp from "sharp";
import { globSync } from "tinyglobby";
import { folderWith, PHOTOS } from "./workspace.ts";

export const ISC = { queries: "queries", references: "references", "ground-truth": "truth.csv" };

/** A small JPEG of an image, without a share `crop` at its left and top. */
export async function copyOf(file, crop = 0, quality = 80) {
  const side = 160;
  const cut = Math.round(side * crop);
  const square = await sharp(file).resize(side, side, { fit: "fill" }).png().toBuffer();
  const region = { left: cut, top: cut, width: side - cut, height: side - cut };
  return sharp(square).extract(region).jpeg({ quality }).toBuffer();
}

/** 16 references, a slightly cropped query for each of the first 14, and a distractor. Every name holds "secret". */
export async function datasetFiles() {
  const photos = globSync("{animals,birds,cats,objects,windmills}/*.jpg", { cwd: PHOTOS }).sort();
  const files = { "truth.csv": "" };
  for (const [index, name] of photos.slice(0, 17).entries()) {
    const file = join(PHOTOS, name);
    if (index < 16) files[`references/secret-r${index}.jpg`] = await copyOf(file);
    if (index < 14 || index === 16) files[`queries/secret-q${index}.jpg`] = await copyOf(file, 0.02, 50);
    if (index < 14) files["truth.csv"] += `secret-q${index},secret-r${index}\n`;
  }
  return files;
}

export const datasetSpec = (overrides = {}) => ({
  hashers: { h: { type: "phash" } },
  datasets: { isc: { ...ISC, expect: { "min-average-precision": 0.8 } } },
  ...overrides,
});

export const datasetProject = (files, overrides) => folderWith({ ...files, "hashproof.yml": datasetSpec(overrides) });
