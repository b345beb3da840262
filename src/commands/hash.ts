import { existsSync } from "node:fs";
import { comparerOf } from "../hashers/comparer.ts";
import { hashers } from "../hashers/index.ts";
import { builtInHasher, fingerprint } from "../hashers/setup.ts";
import type { DecodeMode } from "../media/image.ts";
import { withComparers } from "../metrics/comparers.ts";
import type { Hash } from "../metrics/index.ts";
import type { HasherType } from "../spec/input.ts";
import { DEFAULT_SPEC } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { suggest } from "../support/suggest.ts";
import { quote, someNames } from "../support/text.ts";
import { hashInProcess, readSmallJob } from "../workers/in-process.ts";
import { openPool, type PoolOptions } from "../workers/pool.ts";
import type { FileAnswer, FileTask } from "../workers/tasks/hashing.ts";
import type { ImageInput } from "../workers/tasks/image.ts";
import { unreadableError } from "../workers/unreadable.ts";

export interface HashOptions extends PoolOptions {
  /** A built-in hasher, or one of the spec's. By default the spec's only hasher, or `pdq` without a spec. */
  hasher?: HasherType | (string & {});
  /** The spec's file. A name that is not built in is looked up in `hashproof.yml`. */
  spec?: string;
  /** By default the spec's, or `viewer`. */
  decode?: DecodeMode;
}

export interface HashImagesOptions extends HashOptions {
  /**
   * Lets a built-in hash of up to 32 MB of JPEG, PNG and WebP files skip the workers, whose start would be most of the
   * time. That loads sharp into this process, and sets its concurrency and cache.
   */
  inProcess?: boolean;
}

/** A hasher whose workers and model stay loaded between calls. */
export interface OpenHasher {
  /** Calls may overlap; they are spread over the workers. */
  hash(image: ImageInput): Promise<Hash>;
  /** An error names every image that cannot be read. */
  hashAll(images: readonly ImageInput[]): Promise<Hash[]>;
  /** Ends the workers, which keep the program alive until then. */
  close(): Promise<void>;
}

export function nameOf(image: ImageInput): string {
  return typeof image === "string" ? image : `image of ${image.length} bytes`;
}

export async function openHasher(options: HashOptions = {}): Promise<OpenHasher> {
  return withWorkers(await chooseHasher(options), options);
}

/** The hash of each image, in order. */
export async function hashImages(images: readonly ImageInput[], options: HashImagesOptions = {}): Promise<Hash[]> {
  const chosen = await chooseHasher(options);
  const files = options.inProcess && readSmallJob(images, chosen.hashers[0]);
  if (files) {
    const tasks = files.map((input, index) => ({ ...chosen, input, name: nameOf(images[index]!) }));
    return hashesOf(images, await hashInProcess(tasks, options));
  }
  const hasher = await withWorkers(chosen, options);
  return hasher.hashAll(images).finally(hasher.close);
}

type Chosen = Omit<FileTask, "input" | "name">;

async function withWorkers(chosen: Chosen, options: PoolOptions): Promise<OpenHasher> {
  // Reading its files through finds a Git LFS pointer before a library stumbles on it.
  await fingerprint(chosen.hashers[0], options.log);
  const pool = openPool(options);
  await pool.prepare(chosen.hashers).catch((error) => pool.close().then(() => Promise.reject(error)));
  const ask = (input: ImageInput) => pool.run("hashFile", { ...chosen, input, name: nameOf(input) });
  const comparer = await comparerOf(chosen.hashers[0]);
  const hashAll = async (images: readonly ImageInput[]) =>
    hashesOf(images, await Promise.all(images.map(ask))).map((hash) => withComparers(hash, comparer));
  return { hashAll, hash: async (image) => (await hashAll([image]))[0]!, close: pool.close };
}

function hashesOf(images: readonly ImageInput[], answers: FileAnswer[]): Hash[] {
  const bad = answers.flatMap((answer, index) =>
    "unreadable" in answer ? [{ name: nameOf(images[index]!), reason: answer.unreadable }] : [],
  );
  if (bad.length > 0) throw unreadableError(bad);
  return answers.flatMap((answer) => ("hash" in answer ? [answer.hash] : []));
}

async function chooseHasher({ hasher, spec: given, decode }: HashOptions): Promise<Chosen> {
  const builtIn = builtInHasher(hasher ?? "pdq");
  const file = given ?? (!builtIn && existsSync(DEFAULT_SPEC) ? DEFAULT_SPEC : undefined);
  const spec =
    file === undefined ? undefined : await (await import("../spec/spec.ts")).readSpec(file, { checkFiles: true });
  const listed = spec?.hashers.map(({ name }) => name) ?? [];
  if (hasher === undefined && listed.length > 1) {
    throw new HashproofError(`Say which of the spec's hashers to use: ${someNames(listed, 20)}.`);
  }
  const setup = spec?.hashers.find(({ name }) => name === (hasher ?? name)) ?? builtIn;
  if (setup)
    return {
      hashers: [setup],
      decode: decode ?? spec?.decode ?? "viewer",
      maxSize: spec?.maxSize,
    };
  if (hashers.has(hasher!))
    throw new HashproofError(`A hasher of type ${hasher} needs options. Define it in a spec, and give its name there.`);
  const choices = [...listed, ...[...hashers.keys()].filter((type) => builtInHasher(type))];
  throw new HashproofError(`Unknown hasher ${quote(hasher!)}. ${suggest(hasher!, [...new Set(choices)])}`);
}
