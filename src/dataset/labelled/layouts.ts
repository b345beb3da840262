// The three ways in which a dataset's files say which images are copies of each other.

import { basename, dirname } from "node:path";
import { partition, uniq } from "es-toolkit";
import { rowReporter } from "../../spec/csv.ts";
import type { DatasetInput } from "../../spec/datasets.ts";
import { locate, missingFile } from "../../spec/files.ts";
import type { Path, Source } from "../../spec/source.ts";
import { asName, asPath, listOf, message } from "../../support/message.ts";
import { isFile } from "../../support/paths.ts";
import { count, quote } from "../../support/text.ts";
import { clusterRoots, IMAGE, type ImageFile } from "../files.ts";
import { readGroundTruth } from "./ground-truth.ts";
import { fileFinder, idFault } from "./ids.ts";
import type { Labels } from "./labels.ts";

export interface LayoutContext {
  source: Pick<Source, "report" | "throwIfReported">;
  /** The dataset's place in the spec. */
  at: Path;
  input: DatasetInput;
  /** Where to look for files, in order of preference. */
  folders: string[];
  /** The images that one of the dataset's keys names. With `entries` in place of its value, finding none is no mistake. */
  find(key: keyof DatasetInput, entries?: string[]): Promise<ImageFile[]>;
}

/** `unknownIds` are those of a ground truth that name no file. They have been reported. */
export type FoundLabels = Labels<ImageFile> & { unknownIds?: string[] };

export function readLayout(context: LayoutContext): Promise<FoundLabels> {
  const { clusters, images } = context.input;
  return (clusters ? fromClusters : images ? fromPattern : fromGroundTruth)(context);
}

async function fromGroundTruth({ source, at, input, folders, find }: LayoutContext): Promise<FoundLabels> {
  const [queries, references] = [await find("queries"), await find("references")];
  const referenceIndexes = new Map(references.map(({ path }, index) => [path, index]));
  const both = queries.filter(({ path }) => referenceIndexes.has(path)).map(({ path }) => asPath(path));
  if (both.length > 0)
    source.report(
      [...at, "queries"],
      message`these are among the references too: ${listOf(both)}. Exclude them from one.`,
    );

  const [name, fileAt] = [input["ground-truth"]!, [...at, "ground-truth"]];
  const places = folders.map((folder) => locate(folder, name));
  const file = places.find(isFile);
  const finders = { queries: fileFinder(queries), references: fileFinder(references) };
  const { rows = [], fault = undefined } = file ? readGroundTruth(file, queries, finders) : {};
  if (!file) source.report(fileAt, missingFile(places[0]!, asName(name))!);
  if (fault) source.report(fileAt, `${quote(name)}, ${fault}`);
  source.throwIfReported();

  const report = rowReporter(source, fileAt, name);
  const labelsOf = new Map(queries.map((query) => [query, new Set<number>()]));
  const unknownIds: string[] = [];
  for (const row of rows) {
    const fileOf = (id: string, role: keyof typeof finders) => {
      const found = finders[role](id);
      const mistake = idFault(id, found, role);
      if (mistake) report(row, mistake);
      if (found.length === 0) unknownIds.push(id);
      return found[0];
    };
    const [query, reference] = [fileOf(row.query, "queries"), row.reference && fileOf(row.reference, "references")];
    if (query && reference) labelsOf.get(query)!.add(referenceIndexes.get(reference.path)!);
  }
  return {
    queries: [...labelsOf].map(([image, labels]) => ({ image, labels: [...labels] })),
    references: references.map((image, label) => ({ image, label })),
    unknownIds,
  };
}

async function fromClusters({ source, at, input, folders, find }: LayoutContext): Promise<FoundLabels> {
  const [excluded, entries] = partition([input.clusters!].flat(), (entry) => entry.startsWith("!"));
  const roots = new Set<string>();
  for (const entry of entries) {
    const found = (
      await Promise.all(folders.map((folder) => clusterRoots(folder, entry, entries.length === 1)))
    ).flat();
    if (found.length === 0)
      source.report([...at, "clusters"], `found no folder at ${quote(entry)}. Paths are relative to the spec.`);
    for (const root of found) roots.add(root);
  }
  source.throwIfReported();
  const images = await find("clusters", [...[...roots].map((root) => `./${root}`), ...excluded]);
  return groupedBy(images, ({ path }) => rootOf(path, roots));
}

function rootOf(path: string, roots: Set<string>): string {
  return roots.has(path) || dirname(path) === path ? path : rootOf(dirname(path), roots);
}

async function fromPattern({ source, at, input, find }: LayoutContext): Promise<FoundLabels> {
  const images = await find("images");
  const search = (pattern: string) => {
    const expression = new RegExp(pattern);
    return ({ path }: ImageFile) =>
      expression.exec(basename(path).replace(IMAGE, "")) ?? expression.exec(basename(path));
  };
  const searchGroup = search(input["group-pattern"]!);
  const [grouped, others] = partition(images, (image) => searchGroup(image) !== null);
  if (others.length > 0) {
    const names = listOf(others.map(({ path }) => asPath(path)));
    const advice = 'Exclude them with "!", and list them under "distractors" if they are copies of nothing.';
    source.report(
      [...at, "group-pattern"],
      message`it does not fit ${count(others.length, "name")}: ${names}. ${advice}`,
    );
  }
  const { references: all } = groupedBy(grouped, (image) => {
    const [whole, ...captured] = searchGroup(image)!;
    return captured.length > 0 ? JSON.stringify(captured) : whole;
  });
  if (input["query-pattern"] === undefined) return { references: all };
  const searchQuery = search(input["query-pattern"]);
  const [queries, references] = partition(all, ({ image }) => searchQuery(image) !== null);
  return { queries: queries.map(({ image, label }) => ({ image, labels: [label] })), references };
}

function groupedBy(images: ImageFile[], groupOf: (image: ImageFile) => string): Labels<ImageFile> {
  const groups = images.map(groupOf);
  const labels = new Map(uniq(groups).map((group, label) => [group, label]));
  return { references: images.map((image, index) => ({ image, label: labels.get(groups[index]!)! })) };
}
