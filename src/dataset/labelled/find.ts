// Finds the images and labels of the spec's `datasets` on disk.

import { uniqBy } from "es-toolkit";
import type { ParsedSpec } from "../../spec/spec.ts";
import { numeral, quote } from "../../support/text.ts";
import { findImageFiles, IGNORE_MISTAKES, type ImageFile } from "../files.ts";
import { countPairs, imagesOf } from "./labels.ts";
import { type FoundLabels, type LayoutContext, readLayout } from "./layouts.ts";

/** The score of every true pair is kept in memory. */
const MAX_TRUE_PAIRS = 2_000_000;

export type FoundDataset = FoundLabels & { name: string; passedOver: string[] };

/** With `otherFolders`, it looks in all of those instead of the spec's own, and ignores what is missing. */
export async function findLabelled(spec: ParsedSpec, otherFolders?: string[]): Promise<FoundDataset[]> {
  const source = otherFolders ? IGNORE_MISTAKES : spec.imageEntries.source;
  const folders = otherFolders ?? [spec.folder];
  const datasets: FoundDataset[] = [];
  for (const [name, input] of Object.entries(spec.imageEntries.datasets)) {
    const at = ["datasets", name];
    const passedOver: string[][] = [];
    const find: LayoutContext["find"] = async (key, entries) => {
      const patterns = entries ?? (input[key] as string | string[]);
      const reporter = entries ? IGNORE_MISTAKES : source;
      const found = await Promise.all(folders.map((each) => findImageFiles(reporter, [...at, key], each, patterns)));
      passedOver.push(found[0]!.passedOver);
      return uniqBy(
        found.flatMap(({ files }) => files),
        ({ path }) => path,
      );
    };
    const layout = await readLayout({ source, at, input, folders, find });
    const labels = withDistractors(layout, input.distractors === undefined ? [] : await find("distractors"));
    source.throwIfReported();
    const fault = sizeFault(labels);
    if (fault) source.report(at, `dataset ${quote(name)} ${fault}`, "key");
    datasets.push({ ...labels, name, passedOver: passedOver.flat() });
  }
  source.throwIfReported();
  return datasets;
}

/** Each distractor gets a negative label of its own. An image that the layout has labelled keeps that label. */
function withDistractors(labels: FoundLabels, distractors: ImageFile[]): FoundLabels {
  const labelled = new Set(imagesOf(labels).map(({ path }) => path));
  const added = distractors.filter(({ path }) => !labelled.has(path)).map((image, at) => ({ image, label: -1 - at }));
  return { ...labels, references: [...labels.references, ...added] };
}

function sizeFault(labels: FoundLabels): string | undefined {
  const { truePairs, falsePairs } = countPairs(labels);
  if (truePairs === 0) return "labels no two images as copies, so there is nothing to find. Check its labels.";
  if (falsePairs === 0) return 'labels all its images as copies. Add other pictures, for example as "distractors".';
  if (truePairs > MAX_TRUE_PAIRS)
    return `labels ${numeral(truePairs)} pairs as copies, past the limit of ${numeral(MAX_TRUE_PAIRS)}. Use smaller groups.`;
  return undefined;
}
