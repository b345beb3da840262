// Every image that a run hashes, and what the user says of them.

import { posix } from "node:path";
import type { DistinctInput } from "../spec/distinct.ts";
import { locate, missingFile } from "../spec/files.ts";
import type { NamedPair } from "../spec/pairs.ts";
import type { Path, Source } from "../spec/source.ts";
import { sha256Of } from "../support/digest.ts";
import { nameIn } from "../support/paths.ts";
import { type Fixture, type FixtureList, findFixtures } from "./files.ts";

export interface PlannedImage extends Fixture {
  /** Absent for a fixture. An `extra` image only sharpens the false-match rate; a `listed` one is only part of a pair. */
  role?: "extra" | "listed";
  /** The fixture's first folder below the one that holds them all. */
  category?: string;
  /** Whether its edited copies' hashes are kept, and not only their similarities. */
  sampled?: boolean;
}

/** Numbers are indexes of images. */
export interface Relations {
  /** Views of one item. */
  same: number[][];
  pairs: { a: number; b: number; expect: NamedPair["expect"]; hashers: string[]; line: number }[];
}

export interface ImageList extends FixtureList {
  /** The fixtures, then the extra images, then the listed ones. */
  images: PlannedImage[];
  relations: Relations;
}

export interface ImageEntries extends Pick<DistinctInput, "extra" | "same"> {
  fixtures: string | string[];
  pairs: NamedPair[];
}

/** What a later run needs to tell that a pair was dropped. It is a digest, because file names may be private. */
export function digestPair({ paths, expect, hashers }: NamedPair): { digest: string; hashers: string[] } {
  const normal = paths.map((path) => posix.join(path.normalize().replaceAll("\\", "/"), ".")).sort();
  return { digest: sha256Of(JSON.stringify([expect, normal])).slice(0, 12), hashers };
}

export async function findImages(source: Source, folder: string, entries: ImageEntries): Promise<ImageList> {
  // The finder reports at "fixtures"; this moves its reports to where the entries stand.
  const find = (at: Path, patterns: string | string[]) =>
    findFixtures(
      { ...source, report: ([, ...rest], message) => source.report([...at, ...rest], message) },
      folder,
      patterns,
    );
  const { fixtures, passedOver } = await find(["fixtures"], entries.fixtures);
  const extra = entries.extra === undefined ? undefined : await find(["distinct", "extra"], entries.extra);

  const images: PlannedImage[] = withCategories(fixtures);
  const indexes = new Map(images.map(({ file }, index) => [file, index]));
  const add = (image: PlannedImage) =>
    indexes.get(image.file) ?? indexes.set(image.file, images.push(image) - 1).get(image.file)!;
  for (const image of extra?.fixtures ?? []) add({ ...image, role: "extra" });
  // macOS opens a file by either spelling of an accent, so the one that was typed may not be the one that was found.
  const normalised = new Map(images.map(({ file }, index) => [file.normalize(), index]));
  const indexOf = (file: string) => indexes.get(file) ?? normalised.get(file.normalize());

  const same: number[][] = [];
  for (const [position, group] of (entries.same ?? []).entries()) {
    const at = ["distinct", "same", position];
    const members = (await find(at, group)).fixtures.flatMap(({ file }) => indexOf(file) ?? []);
    if (members.length < 2)
      source.report(
        at,
        "this group has fewer than two of the run's images. List a group's files together, as [a.jpg, b.jpg].",
      );
    same.push(members);
  }
  const pairs = entries.pairs.map(({ paths, complain, ...pair }) => {
    const [a, b] = paths.map((path) => {
      const file = locate(folder, path);
      const missing = indexOf(file) === undefined && missingFile(file, path);
      if (missing) complain(missing);
      return indexOf(file) ?? add({ file, path: nameIn(folder, file), role: "listed" });
    }) as [number, number];
    if (a === b) complain("this pairs a file with itself. Name two files.");
    return { a, b, ...pair };
  });
  source.throwIfReported();
  same.push(...pairs.filter(({ expect }) => expect === "match").map(({ a, b }) => [a, b]));
  return {
    fixtures,
    passedOver: [...new Set([...passedOver, ...(extra?.passedOver ?? [])])],
    images,
    relations: { same, pairs },
  };
}

function withCategories(fixtures: Fixture[]): PlannedImage[] {
  const folders = fixtures.map(({ path }) => path.split("/").slice(0, -1));
  let depth = 0;
  while (folders.length > 0 && folders.every((each) => depth < each.length && each[depth] === folders[0]![depth]))
    depth++;
  return fixtures.map((fixture, index) => ({ ...fixture, category: folders[index]![depth] }));
}
