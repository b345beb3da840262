// What every task on an image starts with: its file, decoded into the kernels' memory.
import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { scopedAsync } from "../../kernels/memory.ts";
import { resample } from "../../kernels/resample.ts";
import { DecodeError, prepareDecode } from "../../media/decode.ts";
import type { DecodeMode, Image } from "../../media/image.ts";
import { messageOf } from "../../support/errors.ts";

/** An image file, by its path or its bytes. */
export type ImageInput = string | Uint8Array;

export interface ImageTask {
  input: ImageInput;
  /** What errors call the image. */
  name: string;
  decode: DecodeMode;
  maxSize?: number;
}

/** Why a file cannot be read. It is returned and not thrown, so that a run can name all such files at once. */
export interface Unreadable {
  unreadable: string;
}

/** `own` is the image's file, for hashers that read files. It is absent if the image was shrunk. */
export type Original = Image & { own?: ImageInput };

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder. Name the files in it.",
  EACCES: "there is no permission to read it",
};

/** Decoders may overlap, but the kernels' memory is a stack, which one task uses at a time. */
const oneAtATime = pLimit(1);

export async function withImage<Result>(
  task: ImageTask,
  work: (image: Original) => Promise<Result>,
): Promise<Result | Unreadable> {
  let load: () => Image;
  try {
    load = await prepareDecode(typeof task.input === "string" ? readFileSync(task.input) : task.input, task.decode);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code && !(error instanceof DecodeError)) throw error;
    return { unreadable: FILE_ERRORS[code ?? ""] ?? messageOf(error) };
  }
  return oneAtATime(() => scopedAsync(() => work(withinSize(load(), task))));
}

function withinSize(image: Image, { input, maxSize = Number.POSITIVE_INFINITY }: ImageTask): Original {
  const scale = maxSize / Math.max(image.width, image.height);
  if (scale >= 1) return { ...image, own: input };
  const side = (pixels: number) => Math.max(1, Math.round(pixels * scale));
  return { ...resample(image, side(image.width), side(image.height), "bicubic"), encoded: image.encoded };
}
