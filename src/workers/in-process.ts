// Hashing without workers, for jobs that take less time than starting them. sharp decodes on threads of its own.
import { readFileSync, statSync } from "node:fs";
import pLimit from "p-limit";
import { builtInHasher, type HasherSetup } from "../hashers/setup.ts";
import { formatOf } from "../media/format.ts";
import { provide } from "../native/install.ts";
import { jobsOf, type PoolOptions } from "./pool.ts";
import { type FileAnswer, type FileTask, hashFile } from "./tasks/hashing.ts";
import type { ImageInput } from "./tasks/image.ts";

/** About a second of one core's decoding. */
const MOST_BYTES = 32 << 20;
/** The size of Node's thread pool, on which sharp decodes. */
const THREADS = 4;

/** The files' bytes, if the job is small and involves neither a model, a user's code nor an unusual decoder. */
export function readSmallJob(images: readonly ImageInput[], { type }: HasherSetup): Uint8Array[] | undefined {
  if (!builtInHasher(type)) return undefined;
  try {
    if (images.reduce((bytes, image) => bytes + sizeOf(image), 0) > MOST_BYTES) return undefined;
    const files = images.map((image) => (typeof image === "string" ? readFileSync(image) : image));
    return files.every((file) => ["jpg", "png", "webp"].includes(formatOf(file) ?? "")) ? files : undefined;
  } catch {
    // A worker says why a file cannot be read.
    return undefined;
  }
}

function sizeOf(image: ImageInput): number {
  if (typeof image !== "string") return image.length;
  const found = statSync(image);
  // A pipe can be read only once.
  return found.isFile() ? found.size : Number.POSITIVE_INFINITY;
}

export async function hashInProcess(tasks: FileTask[], options: PoolOptions): Promise<FileAnswer[]> {
  const inFlight = Math.min(THREADS, 2 * jobsOf(options));
  await provide("sharp", options.log);
  return pLimit(inFlight).map(tasks, hashFile);
}
