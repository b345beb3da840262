import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { HashproofError } from "../errors.ts";
import { isLfsPointer, LFS_CURE } from "../lfs.ts";
import { resolvePath } from "../paths.ts";
import { quote } from "../text.ts";
import type { Dependency, HashFunction } from "./define.ts";
import { hashers } from "./index.ts";

/** All that it takes to run one hasher of a spec, as plain data. */
export interface HasherSetup {
  name: string;
  type: string;
  options: Record<string, unknown>;
  /** What the paths in `options` are relative to. */
  folder: string;
}

export function filesOf({ type, options }: HasherSetup): Dependency[] {
  return hashers.get(type)!.files?.(options) ?? [];
}

export async function openHasher({ type, options, folder }: HasherSetup): Promise<HashFunction> {
  return hashers.get(type)!.open(options, (path) => resolvePath(folder, path));
}

/** Equal for two setups that give the same hashes: files count by their content, and names not at all. */
export async function fingerprint(setup: HasherSetup): Promise<string> {
  const options = structuredClone(setup.options);
  for (const { key, path } of filesOf(setup)) {
    const owner = key.slice(0, -1).reduce((value, step) => value[step] as Record<string, unknown>, options);
    owner[key.at(-1)!] = await digest(setup, path);
  }
  const identity = JSON.stringify([setup.type, hashers.get(setup.type)!.revision, options], sortKeys);
  return createHash("sha256").update(identity).digest("hex");
}

async function digest({ name, folder }: HasherSetup, path: string): Promise<string> {
  const sha256 = createHash("sha256");
  const stream = createReadStream(resolvePath(folder, path), { highWaterMark: 1 << 20 });
  for await (const chunk of stream) {
    if (stream.bytesRead === chunk.length && isLfsPointer(chunk)) {
      throw new HashproofError(`Hasher ${quote(name)}: ${quote(path)} is a Git LFS pointer. ${LFS_CURE}`);
    }
    sha256.update(chunk);
  }
  return sha256.digest("hex");
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
