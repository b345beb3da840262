// The datasets of a base's own spec, so that the checks can tell if today's have shrunk or been relabelled.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { contentDigest } from "../dataset/coverage.ts";
import type { ImageFile } from "../dataset/files.ts";
import { findLabelled } from "../dataset/labelled/find.ts";
import { contentsOf } from "../dataset/labelled/labels.ts";
import { locate } from "../spec/files.ts";
import { SpecError } from "../spec/source.ts";
import type { ParsedSpec } from "../spec/spec.ts";
import { sha256Of } from "../support/digest.ts";
import type { LiveBaseline } from "./baseline.ts";
import { type BaseTree, fetchIfPointer } from "./tree.ts";

export async function baseDatasets(
  base: ParsedSpec,
  tree: BaseTree,
  todaysFolder: string,
): Promise<LiveBaseline["datasets"]> {
  if (base.datasets.length === 0) return undefined;
  for (const file of base.datasets.flatMap(({ groundTruth }) => (groundTruth ? locate(base.folder, groundTruth) : [])))
    fetchIfPointer(tree, file);
  const found = await findLabelled(base).catch((error) => {
    if (!(error instanceof SpecError)) throw error;
    // Files stored outside git are missing from the base, so today's folder is searched too.
    return findLabelled(base, [base.folder, todaysFolder]);
  });
  // An id that neither folder has a file for was an image of the base, and counts as removed.
  const datasets = found.map(({ unknownIds = [], references, ...dataset }) => {
    const removed = unknownIds.map((id) => ({ image: { path: id, file: "" }, label: Number.NEGATIVE_INFINITY }));
    return { ...dataset, references: [...references, ...removed] };
  });
  return contentsOf(datasets, ({ path, file }: ImageFile) => {
    // A commit may contain only a link to the image.
    const content = file && [file, resolve(todaysFolder, path)].find(existsSync);
    return content ? contentDigest(content) : sha256Of(path);
  });
}
