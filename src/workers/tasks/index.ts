// What a worker process does.

import { chunk } from "es-toolkit";
import type { LookupTask } from "../../databases/look-up.ts";
import type { HasherSetup } from "../../hashers/setup.ts";
import { isFlat } from "../../media/decode.ts";
import { encodeAs } from "../../media/encode.ts";
import type { Image } from "../../media/image.ts";
import type { Hash } from "../../metrics/index.ts";
import { countPairs, type PairTask } from "../../metrics/pairs.ts";
import { sha256Of } from "../../support/digest.ts";
import { applyChain, type Step } from "../../transforms/chain.ts";
import { runControls } from "./controls.ts";
import { type EditTask, withEdit } from "./edits.ts";
import { hashFile, startHash } from "./hashing.ts";
import { type Original, type Unreadable, withImage } from "./image.ts";
import { type Thumbnail, thumbnailOf } from "./thumbnail.ts";
import { timeHash } from "./timing.ts";

/** One version of a fixture, and the indexes of the hashers that want it. The original has no steps. */
export interface Variant {
  steps: Step[];
  hashers: number[];
  /** Whether a thumbnail is wanted too. */
  thumbnail?: boolean;
}

export interface Hashed {
  sha256: string;
  /** Equal for two files that decode to the same picture. */
  pixels: string;
  /** What is worth a notice about the picture, as a phrase such as "of one flat colour". */
  remark?: string;
  /** For each variant, for each of its hashers. */
  hashes: Hash[][];
  /** For each variant. */
  thumbnails: (Thumbnail | undefined)[];
  /** For each variant, whether hashers get exactly the same input as for the original. */
  unchanged: boolean[];
}

interface HashTask extends EditTask {
  hashers: HasherSetup[];
  variants: Variant[];
}

export const tasks = {
  hash: (task: HashTask): Promise<Hashed | Unreadable> => withImage(task, (original) => hashVariants(task, original)),

  /** A thumbnail of each chain's edit. The edit is made at full size, just as for hashing. */
  thumbnails: (task: EditTask & { chains: Step[][] }) =>
    withImage(task, async (original) => {
      const sha256 = sha256Of(original.encoded!);
      const thumbnails: Thumbnail[] = [];
      for (const steps of task.chains)
        thumbnails.push(await withEdit({ ...task, sha256 }, original, steps, ({ image }) => thumbnailOf(image)));
      return { sha256, thumbnails };
    }),

  hashFile,

  controls: runControls,

  time: timeHash,

  countPairs: (task: PairTask & { name: string }) => countPairs(task),

  /** Most runs have no list, so its readers are loaded only now. */
  lookUp: async (task: LookupTask & { name: string }) => (await import("../../databases/look-up.ts")).lookUp(task),

  transform: (task: EditTask & { steps: Step[]; output: string }): Promise<{ encoded: Uint8Array } | Unreadable> =>
    withImage(task, async (original) => {
      const edited = await applyChain(original, task.steps, { ...task, sha256: sha256Of(original.encoded!) });
      return { encoded: await encodeAs(edited, task.output) };
    }),
};

/** How many edits are made before a model runs on them back to back, which keeps it in the processor's caches. */
const BATCH_SIZE = 16;

async function hashVariants(task: HashTask, original: Original): Promise<Hashed> {
  const edits = { ...task, sha256: sha256Of(original.encoded!) };
  const hashed: Hashed = {
    sha256: edits.sha256,
    pixels: `${original.width} ${sha256Of(original.data)}`,
    ...(isFlat(original) && { remark: "of one flat colour, with no detail to hash" }),
    hashes: task.variants.map(() => []),
    thumbnails: [],
    unchanged: [],
  };
  for (const batch of chunk([...task.variants.entries()], BATCH_SIZE)) {
    const pendingByHasher = task.hashers.map((): (() => Promise<unknown>)[] => []);
    for (const [at, variant] of batch) {
      await withEdit(edits, original, variant.steps, async (subject, place) => {
        hashed.thumbnails.push(variant.thumbnail ? await thumbnailOf(subject.image) : undefined);
        hashed.unchanged.push(!subject.image.asFile && samePixels(subject.image, original));
        for (const [position, index] of variant.hashers.entries()) {
          const finish = await startHash(task.hashers[index]!, subject, place);
          pendingByHasher[index]!.push(async () => (hashed.hashes[at]![position] = await finish()));
        }
      });
    }
    for (const finish of pendingByHasher.flat()) await finish();
  }
  return hashed;
}

function samePixels(a: Image, b: Image): boolean {
  return a.width === b.width && (a.data === b.data || Buffer.compare(a.data, b.data) === 0);
}
