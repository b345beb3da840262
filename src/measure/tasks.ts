// What a worker process does.
import { sha256Of } from "../digest.ts";
import type { HasherSetup } from "../hashers/setup.ts";
import { type Subject, subjectOf } from "../hashers/subject.ts";
import { decode, isFlat } from "../image/decode.ts";
import { encodeAs } from "../image/encode.ts";
import type { DecodeMode, Image } from "../image/image.ts";
import { scopedAsync } from "../kernels/memory.ts";
import type { Hash } from "../results/hash.ts";
import { quote } from "../text.ts";
import { applyChain, caseId, type Step } from "../transforms/chain.ts";
import { countPairs, type PairTask } from "./counts.ts";
import { blame, hashAll, hashFile } from "./hashing.ts";
import { type ImageTask, type Original, type Unreadable, withImage } from "./image-task.ts";
import { type Thumbnail, thumbnailOf } from "./thumbnail.ts";

interface EditTask extends ImageTask {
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
  /** For each variant, whether hashers get just what they get for the original. */
  unchanged: boolean[];
}

export const tasks = {
  hash: (task: EditTask & { hashers: HasherSetup[]; variants: Variant[] }): Promise<Hashed | Unreadable> =>
    withImage(task, async (original) => {
      const sha256 = sha256Of(original.encoded!);
      const hashes: Hash[][] = [];
      const thumbnails: Hashed["thumbnails"] = [];
      const unchanged: boolean[] = [];
      for (const { steps, hashers, pictured } of task.variants) {
        await withEdit({ ...task, sha256 }, original, steps, async (subject, place) => {
          thumbnails.push(pictured ? await thumbnailOf(subject.image) : undefined);
          unchanged.push(!subject.image.asFile && samePixels(subject.image, original));
          const setups = hashers.map((index) => task.hashers[index]!);
          hashes.push(await hashAll(subject, setups, place));
        });
      }
      const remark = isFlat(original) ? { remark: "of one flat colour, with no detail to hash" } : {};
      return {
        sha256,
        pixels: `${original.width} ${sha256Of(original.data)}`,
        ...remark,
        hashes,
        thumbnails,
        unchanged,
      };
    }),

  /** Of each chain's edit, made at full size just as for hashing. */
  thumbnails: (task: EditTask & { chains: Step[][] }) =>
    withImage(task, async (original) => {
      const sha256 = sha256Of(original.encoded!);
      const thumbnails: Thumbnail[] = [];
      for (const steps of task.chains)
        thumbnails.push(await withEdit({ ...task, sha256 }, original, steps, ({ image }) => thumbnailOf(image)));
      return { sha256, thumbnails };
    }),

  hashFile,

  countPairs: (task: PairTask & { name: string }) => countPairs(task),

  transform: (task: EditTask & { steps: Step[]; output: string }): Promise<{ encoded: Uint8Array } | Unreadable> =>
    withImage(task, async (original) => ({
      encoded: await encodeAs(
        await applyChain(original, task.steps, { ...task, sha256: sha256Of(original.encoded!) }),
        task.output,
      ),
    })),
};

function samePixels(a: Image, b: Image): boolean {
  return a.width === b.width && (a.data === b.data || Buffer.compare(a.data, b.data) === 0);
}

/** `work` gets the edit as hashers see it, and what errors call it. */
function withEdit<Result>(
  task: EditTask & { sha256: string },
  original: Original,
  steps: Step[],
  work: (subject: Subject, place: () => string) => Promise<Result>,
): Promise<Result> {
  const place = () => quote(task.name) + (steps.length > 0 ? ` after ${quote(caseId(steps))}` : "");
  return scopedAsync(async () => {
    const image = await blame(
      () => `Cannot make ${place()}`,
      () => applyChain(original, steps, task),
    );
    const subject = image === original ? subjectOf(image, original.own) : await editedSubject(image, task.decode);
    return work(subject, place).finally(subject.close);
  });
}

/** A file that a transform made is read as a fixture would be. */
async function editedSubject(image: Image, mode: DecodeMode): Promise<Subject> {
  if (!image.asFile) return subjectOf(image);
  return subjectOf(
    mode === "viewer" ? image : { ...(await decode(image.encoded!, mode)), asFile: true },
    image.encoded,
  );
}
