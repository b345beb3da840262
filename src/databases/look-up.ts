// Looks images up in a list, in one pass over its file. Nothing that this returns holds an entry's value.

import { scopedAsync } from "../kernels/memory.ts";
import { cosine } from "../metrics/cosine.ts";
import { hamming } from "../metrics/hamming.ts";
import { type Hash, metricOf } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { membersOf } from "../metrics/sets.ts";
import { isLfsPointer, LfsPointerError } from "../support/lfs.ts";
import { asName, message } from "../support/message.ts";
import { readStart } from "../support/paths.ts";
import type { Search } from "./block.ts";
import { digestEntries, findRepeats } from "./duplicates.ts";
import {
  type Attractor,
  type EntryFormat,
  ListError,
  type ListFile,
  mostImagesFirst,
  type Nearest,
  type Repeats,
  type ScanAllowance,
} from "./list.ts";
import { isNpy, readNpy } from "./read-npy.ts";
import { readIds, readText } from "./read-text.ts";
import { searchBits } from "./search-bits.ts";
import { searchEmbeddings } from "./search-embeddings.ts";

/** How many duplicate and flat entries are named. */
const EXAMPLES = 10;

export interface LookupTask {
  list: ListFile;
  hasher: string;
  /** At least one, and none that is declined. */
  hashes: Hash[];
  rule: MatchRule;
  allowance: ScanAllowance;
  /** How many of the entries that match the most images are wanted. */
  attractors: number;
  /** `false` leaves the list's ids unread. */
  ids: boolean;
  threads: number;
}

/** Entries are given by their indexes. */
export interface Lookup {
  size: number;
  repeats: Repeats;
  flat: { count: number; examples: number[] };
  /** For each hash. */
  nearest: Nearest[];
  /** Entries and how many images match them, the most first. */
  attractors: Attractor[];
  /** Those of the entries above that have one. */
  ids: Map<number, string>;
}

export function lookUp(task: LookupTask): Promise<Lookup> {
  const { list, hasher, hashes } = task;
  const format: EntryFormat = {
    hasher,
    kind: hamming.accepts(membersOf(hashes[0]!)[0]!) ? "bits" : "embedding",
    length: metricOf(hashes[0]!).lengthOf(hashes[0]!),
  };
  return scopedAsync(async () => {
    if (isLfsPointer(readStart(list.file))) throw new LfsPointerError(list.file, list.label);
    const isText = !isNpy(list.file);
    const search = await openSearch(task);
    const blocks = (isText ? readText : readNpy)(list, format, search.block);
    const found = await searchBlocks(search, blocks, task.attractors).finally(search.close);
    if (found.size === 0) throw new ListError(list, "holds no hash.");
    const { repeats, flat, nearest, attractors } = found;
    const named = new Set([
      ...repeats.examples.flat(),
      ...flat.examples,
      ...nearest.flatMap(({ match }) => match ?? []),
      ...attractors.map(([entry]) => entry),
    ]);
    return { ...found, ids: isText && task.ids ? readIds(list, format, named) : new Map() };
  });
}

async function openSearch({ list, hasher, hashes, rule, allowance, threads }: LookupTask): Promise<Search> {
  const images = hashes.map(membersOf);
  if (images.every((own) => own.every(hamming.accepts))) return searchBits(images, rule, allowance);
  if (images.every((own) => own.every(cosine.accepts))) return searchEmbeddings(images, rule, threads);
  throw new ListError(list, message`cannot be searched, since ${asName(hasher)} gives neither bits nor embeddings.`);
}

async function searchBlocks(search: Search, blocks: Iterable<number>, wanted: number): Promise<Omit<Lookup, "ids">> {
  const digests: Int32Array[] = [];
  const flat = { count: 0, examples: [] as number[] };
  let attractors: Attractor[] = [];
  let size = 0;
  for (const count of blocks) {
    digests.push(digestEntries(search.block, count));
    const found = await search.take(count, size);
    flat.count += found.flat.length;
    flat.examples.push(...found.flat.slice(0, EXAMPLES - flat.examples.length).map((at) => size + at));
    const toBeat = attractors[wanted - 1]?.[1] ?? 0;
    for (let at = 0; at < count; at++)
      if (found.imagesByEntry[at]! > toBeat) attractors.push([size + at, found.imagesByEntry[at]!]);
    attractors = attractors.sort(mostImagesFirst).slice(0, wanted);
    size += count;
  }
  return { size, repeats: findRepeats(digests, size, EXAMPLES), flat, nearest: search.nearest(), attractors };
}
