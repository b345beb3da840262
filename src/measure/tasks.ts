// What a worker process does. It runs one task at a time, which is what lets the kernels' memory be a stack.

import { readFileSync } from "node:fs";
import { sha256Of } from "../digest.ts";
import { HashproofError, messageOf } from "../errors.ts";
import type { HashFunction } from "../hashers/define.ts";
import { type HasherSetup, openHasher } from "../hashers/setup.ts";
import { type Subject, subjectOf } from "../hashers/subject.ts";
import { DecodeError, decode, isFlat } from "../image/decode.ts";
import { encodeAs } from "../image/encode.ts";
import type { DecodeMode, Image } from "../image/image.ts";
import { scopedAsync } from "../kernels/memory.ts";
import { resample } from "../kernels/resample.ts";
import { NotInstalled } from "../native/load.ts";
import { type Hash, isEmbedding } from "../results/hash.ts";
import { quote } from "../text.ts";
import { applyChain, caseId, type Step } from "../transforms/chain.ts";
import { countPairs, type PairTask } from "./counts.ts";
import { type Thumbnail, thumbnailOf } from "./thumbnail.ts";

/** An image file, by its path or its bytes. */
export type ImageInput = string | Uint8Array;

export interface ImageTask {
  input: ImageInput;
  /** What errors call it. */
  name: string;
  decode: DecodeMode;
  maxSize?: number;
  seed: number;
  /** What paths in transforms are relative to. */
  folder: string;
}

/** One version of a fixture, and the indexes of the hashers that want it. No steps is the original. */
export interface Variant {
  steps: Step[];
  hashers: number[];
  /** Whether a thumbnail is wanted too. */
  pictured?: boolean;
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
}

/** Not thrown, so that a run can name all such files at once. */
export interface Unreadable {
  unreadable: string;
}

/** `own` is its file, which hashers that read files get unless the image was shrunk. */
type Original = Image & { own?: ImageInput };

export const tasks = {
  hash: (task: ImageTask & { hashers: HasherSetup[]; variants: Variant[] }): Promise<Hashed | Unreadable> =>
    withImage(task, async (original) => {
      const sha256 = sha256Of(original.encoded!);
      const hashes: Hash[][] = [];
      const thumbnails: Hashed["thumbnails"] = [];
      for (const { steps, hashers, pictured } of task.variants) {
        await withEdit({ ...task, sha256 }, original, steps, async (subject, place) => {
          thumbnails.push(pictured ? await thumbnailOf(subject.image) : undefined);
          const setups = hashers.map((index) => task.hashers[index]!);
          hashes.push(await hashAll(subject, setups, place));
        });
      }
      const remark = isFlat(original) ? { remark: "of one flat colour, with no detail to hash" } : {};
      return { sha256, pixels: `${original.width} ${sha256Of(original.data)}`, ...remark, hashes, thumbnails };
    }),

  /** Of each chain's edit, made at full size just as for hashing. */
  thumbnails: (task: ImageTask & { chains: Step[][] }) =>
    withImage(task, async (original) => {
      const sha256 = sha256Of(original.encoded!);
      const thumbnails: Thumbnail[] = [];
      for (const steps of task.chains)
        thumbnails.push(await withEdit({ ...task, sha256 }, original, steps, ({ image }) => thumbnailOf(image)));
      return { sha256, thumbnails };
    }),

  /** One hash of a file as it is, without the digests that a run needs. */
  hashFile: (task: ImageTask & { hashers: [HasherSetup] }): Promise<{ hash: Hash } | Unreadable> =>
    withImage(task, async (image) => {
      const subject = subjectOf(image, image.own);
      const [hash] = await hashAll(subject, task.hashers, quote(task.name)).finally(subject.close);
      return { hash: hash! };
    }),

  countPairs: (task: PairTask & { name: string }) => countPairs(task),

  transform: (task: ImageTask & { steps: Step[]; output: string }): Promise<{ encoded: Uint8Array } | Unreadable> =>
    withImage(task, async (original) => ({
      encoded: await encodeAs(
        await applyChain(original, task.steps, { ...task, sha256: sha256Of(original.encoded!) }),
        task.output,
      ),
    })),
};

/** `work` gets the edit as hashers see it, and what errors call it. */
function withEdit<Result>(
  task: ImageTask & { sha256: string },
  original: Original,
  steps: Step[],
  work: (subject: Subject, place: string) => Promise<Result>,
): Promise<Result> {
  const place = steps.length > 0 ? `${quote(task.name)} after ${quote(caseId(steps))}` : quote(task.name);
  return scopedAsync(async () => {
    const image = await blame(`Cannot make ${place}`, () => applyChain(original, steps, task));
    const subject = image === original ? subjectOf(image, original.own) : await editedSubject(image, task.decode);
    return work(subject, place).finally(subject.close);
  });
}

/** A file that a transform made is read as a fixture would be. */
async function editedSubject(image: Image, mode: DecodeMode): Promise<Subject> {
  if (!image.asFile) return subjectOf(image);
  return subjectOf(mode === "viewer" ? image : await decode(image.encoded!, mode), image.encoded);
}

function withImage<Result>(task: ImageTask, work: (image: Original) => Promise<Result>): Promise<Result | Unreadable> {
  return scopedAsync(async () => {
    let image: Image;
    try {
      image = await decode(typeof task.input === "string" ? readFileSync(task.input) : task.input, task.decode);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code && !(error instanceof DecodeError)) throw error;
      return { unreadable: FILE_ERRORS[code ?? ""] ?? messageOf(error) };
    }
    const scale = (task.maxSize ?? Number.POSITIVE_INFINITY) / Math.max(image.width, image.height);
    if (scale >= 1) return work({ ...image, own: task.input });
    const side = (pixels: number) => Math.max(1, Math.round(pixels * scale));
    return work({ ...resample(image, side(image.width), side(image.height), "bicubic"), encoded: image.encoded });
  });
}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "there is no permission to read it",
};

const opened = new Map<string, HashFunction>();

async function hashAll(subject: Subject, setups: HasherSetup[], place: string): Promise<Hash[]> {
  const hashes: Hash[] = [];
  for (const setup of setups) {
    const who = `Hasher ${quote(setup.name)}`;
    const key = JSON.stringify(setup);
    const hash = opened.get(key) ?? (await blame(who, () => openHasher(setup), setup));
    opened.set(key, hash);
    hashes.push(await blame(`${who} on ${place}`, () => hash(subject), setup));
    if (setup.bitsOnly && isEmbedding(hashes.at(-1)!)) {
      const message = `${who} gives embeddings, so it needs a "threshold": cosines differ from model to model. For example, threshold: 0.9`;
      throw Object.assign(new HashproofError(message), { hasher: setup.name });
    }
  }
  return hashes;
}

async function blame<Result>(
  context: string,
  work: () => Result | Promise<Result>,
  hasher?: HasherSetup,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof NotInstalled) throw error;
    throw Object.assign(new HashproofError(`${context}: ${messageOf(error)}`), { hasher: hasher?.name });
  }
}
