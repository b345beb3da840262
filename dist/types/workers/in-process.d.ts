import { type HasherSetup } from "../hashers/setup.ts";
import { type PoolOptions } from "./pool.ts";
import { type FileAnswer, type FileTask } from "./tasks/hashing.ts";
import type { ImageInput } from "./tasks/image.ts";
/** The files' bytes, if the job is small and involves neither a model, a user's code nor an unusual decoder. */
export declare function readSmallJob(images: readonly ImageInput[], { type }: HasherSetup): Uint8Array[] | undefined;
export declare function hashInProcess(tasks: FileTask[], options: PoolOptions): Promise<FileAnswer[]>;
