import { existsSync } from "node:fs";
import { DEFAULT_SPEC } from "../defaults.ts";
import { HashproofError } from "../errors.ts";
import { hashers } from "../hashers/index.ts";
import { fingerprint, type HasherSetup } from "../hashers/setup.ts";
import type { DecodeMode } from "../image/image.ts";
import { openPool, type PoolOptions } from "../measure/pool.ts";
import type { ImageInput } from "../measure/tasks.ts";
import { unreadableError } from "../measure/unreadable.ts";
import type { Hash } from "../results/hash.ts";
import { builtInHasher } from "../spec/hasher.ts";
import type { HasherType } from "../spec/input.ts";
import { readSpec } from "../spec/spec.ts";
import { suggest } from "../spec/suggest.ts";
import { quote, someNames } from "../text.ts";

export interface HashOptions extends PoolOptions {
  /** A built-in hasher, or one of the spec's. By default the spec's only hasher, or `pdq` without a spec. */
  hasher?: HasherType | (string & {});
  /** The spec's file. A name that is not built in is looked up in `hashproof.yml`. */
  spec?: string;
  /** By default the spec's, or `viewer`. */
  decode?: DecodeMode;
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
  const { setup, decode: specDecode, maxSize } = await chooseHasher(options);
  // Reading its files through finds a Git LFS pointer before a library stumbles on it.
  await fingerprint(setup, options.log);
  const pool = await openPool([setup], options);
  const shared = {
    decode: options.decode ?? specDecode,
    maxSize,
    seed: 0,
    folder: setup.folder,
  };
  const hashAll = async (images: readonly ImageInput[]) => {
    const answers = await Promise.all(
      images.map((input) => pool.run("hashFile", { ...shared, hashers: [setup], input, name: nameOf(input) })),
    );
    const bad = answers.flatMap((answer, index) =>
      "unreadable" in answer ? [{ name: nameOf(images[index]!), reason: answer.unreadable }] : [],
    );
    if (bad.length > 0) throw unreadableError(bad);
    return answers.flatMap((answer) => ("hash" in answer ? [answer.hash] : []));
  };
  return { hashAll, hash: async (image) => (await hashAll([image]))[0]!, close: pool.close };
}

/** The hash of each image, in order. */
export async function hashImages(images: readonly ImageInput[], options: HashOptions = {}): Promise<Hash[]> {
  const hasher = await openHasher(options);
  try {
    return await hasher.hashAll(images);
  } finally {
    await hasher.close();
  }
}

async function chooseHasher({
  hasher,
  spec: given,
}: HashOptions): Promise<{ setup: HasherSetup; decode: DecodeMode; maxSize?: number }> {
  const builtIn = builtInHasher(hasher ?? "pdq");
  const file = given ?? (!builtIn && existsSync(DEFAULT_SPEC) ? DEFAULT_SPEC : undefined);
  const spec = file === undefined ? undefined : await readSpec(file);
  const listed = spec?.hashers.map(({ name }) => name) ?? [];
  if (hasher === undefined && listed.length > 1) {
    throw new HashproofError(`Say which of the spec's hashers to use: ${someNames(listed, 20)}.`);
  }
  const setup = spec?.hashers.find(({ name }) => name === (hasher ?? name)) ?? builtIn;
  if (setup) return { setup: { ...setup, bitsOnly: false }, decode: spec?.decode ?? "viewer", maxSize: spec?.maxSize };
  if (hashers.has(hasher!))
    throw new HashproofError(`A hasher of type ${hasher} needs options. Define it in a spec, and give its name there.`);
  const choices = [...listed, ...[...hashers.keys()].filter((type) => builtInHasher(type))];
  throw new HashproofError(`Unknown hasher ${quote(hasher!)}. ${suggest(hasher!, [...new Set(choices)])}`);
}
