// Every image that a run hashes, and what the spec says about them.

import { uniq } from "es-toolkit";
import { locate, missingFile } from "../spec/files.ts";
import type { NamedPair } from "../spec/pairs.ts";
import type { Path } from "../spec/source.ts";
import type { ParsedSpec } from "../spec/spec.ts";
import { asName, asPath } from "../support/message.ts";
import { nameIn } from "../support/paths.ts";
import { findImageFiles, IGNORE_MISTAKES, type ImageFile } from "./files.ts";
import { findLabelled } from "./labelled/find.ts";
import type { NamedLabels } from "./labelled/labels.ts";

/**
 * A `fixture` is edited and hashed. An `extra` image is only hashed, to measure the false-match rate on more pairs. A
 * `listed` image is only part of one of the spec's `pairs`. A `query` or a `reference` is only part of its `datasets`.
 */
export type Role = "fixture" | "extra" | "listed" | "query" | "reference";

/** One image file of a run. */
export interface Item extends ImageFile {
  /** Its index in the dataset's items. It is the same in every shard of a run. */
  id: number;
  role: Role;
  /** A fixture's first folder below the one that holds all fixtures. */
  category?: string;
  /** Whether the hashes of its edited copies are kept, and not only their similarities. */
  sampled?: boolean;
}

export const isFixture = ({ role }: Pick<Item, "role">) => role === "fixture";

export const isOnlyInDataset = ({ role }: { role?: string }) => role === "query" || role === "reference";

/** What the spec says about items, by their ids. */
export interface Relations {
  /** Each list holds views of one object. */
  same: number[][];
  pairs: { a: number; b: number; expect: NamedPair["expect"]; hashers: string[]; line: number }[];
  /** Absent if the spec has none. */
  datasets?: NamedLabels[];
}

export interface Dataset {
  items: Item[];
  relations: Relations;
  /** Hidden images, and files that are neither images nor the usual companions of images. */
  passedOver: string[];
}

/** Finds a spec's images on disk. With `otherFolder`, it looks there instead, and ignores what is missing and the `datasets`. */
export async function findDataset(spec: ParsedSpec, otherFolder?: string): Promise<Dataset> {
  const entries = spec.imageEntries;
  const folder = otherFolder ?? spec.folder;
  const source = otherFolder === undefined ? entries.source : IGNORE_MISTAKES;
  const find = (at: Path, patterns: string | string[]) => findImageFiles(source, at, folder, patterns);
  const fixtures = entries.fixtures === undefined ? undefined : await find(["fixtures"], entries.fixtures);
  const extra = entries.extra === undefined ? undefined : await find(["distinct", "extra"], entries.extra);

  const items: Item[] = [];
  const ids = new Map<string, number>();
  const add = (image: ImageFile, role: Role) => {
    if (!ids.has(image.file)) ids.set(image.file, items.push({ ...image, id: items.length, role }) - 1);
    return ids.get(image.file)!;
  };
  for (const image of withCategories(fixtures?.files ?? [])) add(image, "fixture");
  for (const image of extra?.files ?? []) add(image, "extra");
  // macOS opens a file by either spelling of an accent, so the one that was typed may not be the one that was found.
  const normalised = new Map(items.map(({ file, id }) => [file.normalize(), id]));
  const idOf = (file: string) => ids.get(file) ?? normalised.get(file.normalize());

  const same: number[][] = [];
  for (const [position, group] of (entries.same ?? []).entries()) {
    const at = ["distinct", "same", position];
    const members = (await find(at, group)).files.flatMap(({ file }) => idOf(file) ?? []);
    if (members.length < 2)
      source.report(
        at,
        "this group has fewer than two of the run's images. List a group's files together, as [a.jpg, b.jpg].",
      );
    same.push(members);
  }
  const pairs = entries.pairs.map(({ paths, report, fromFile, ...pair }) => {
    const [a, b] = paths.map((path) => {
      const file = locate(folder, path);
      const missing = idOf(file) === undefined && missingFile(file, fromFile ? asPath(path) : asName(path));
      if (missing) report(missing);
      return idOf(file) ?? add({ file, path: nameIn(folder, file) }, "listed");
    }) as [number, number];
    if (a === b) report(["this pairs a file with itself. Name two files."]);
    return { a, b, ...pair };
  });
  source.throwIfReported();
  same.push(...pairs.filter(({ expect }) => expect === "match").map(({ a, b }) => [a, b]));

  const labelled = otherFolder === undefined ? await findLabelled(spec) : [];
  const datasets = labelled.map(({ name, queries, references }) => ({
    name,
    queries: queries?.map(({ image, labels }) => ({ image: add(image, "query"), labels })),
    references: references.map(({ image, label }) => ({ image: add(image, "reference"), label })),
  }));
  return {
    items,
    relations: { same, pairs, ...(datasets.length > 0 && { datasets }) },
    passedOver: uniq([fixtures, extra, ...labelled].flatMap((found) => found?.passedOver ?? [])),
  };
}

function withCategories(fixtures: ImageFile[]): ImageFile[] {
  const folders = fixtures.map(({ path }) => path.split("/").slice(0, -1));
  let depth = 0;
  while (folders.length > 0 && folders.every((each) => depth < each.length && each[depth] === folders[0]![depth]))
    depth++;
  return fixtures.map((fixture, index) => ({ ...fixture, category: folders[index]![depth] }));
}

/** For each hasher: the most hashes of copies that are kept, and the most comparisons of a copy with an image. */
const MAX_COPIES = 20_000;
const MAX_SCORES = 50_000_000;
/** For all hashers together. As embeddings of 4,096 values, this many take 2 GB. */
const MAX_COPIES_IN_ALL = 120_000;

/** Marks the fixtures whose edited copies are looked up among all images: all of them, or an even sample. */
export function withSample(items: Item[], cases: number, hashers: number): Item[] {
  const fixtures = items.filter(isFixture);
  const searched = items.filter((item) => !isOnlyInDataset(item)).length;
  const step = Math.max(
    1,
    Math.ceil((fixtures.length * cases) / Math.min(MAX_COPIES, MAX_COPIES_IN_ALL / hashers, MAX_SCORES / searched)),
  );
  const sampled = new Set(fixtures.filter((_, position) => position % step === 0));
  return items.map((item) => (sampled.has(item) ? { ...item, sampled: true } : item));
}
