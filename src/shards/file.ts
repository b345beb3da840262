// A shard on disk: a line that names the version, a line with its state and checksum, and its content.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import manifest from "../../package.json" with { type: "json" };
import type { Trial } from "../checks/evaluate.ts";
import type { Measured } from "../measure/measure.ts";
import { seal, unseal } from "../privacy/encryption.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { sha256Of } from "../support/digest.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";

export const SHARD_FILES = "**/shard-*-of-*.hashproof";

const MAGIC = `hashproof shard ${manifest.version}\n`;

export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

export interface ShardContent extends Shard {
  /** Digests of what all shards of a run share, by what an error calls each. */
  identity: Record<string, string>;
  trial: Trial;
  /** Whether it was given a base or a file to compare with, and not just a history. */
  pinned: boolean;
  /** Of all the run's images. */
  digests: string[];
  /** Of this shard's images. */
  measured: Measured;
}

/** With a key, the content is sealed. */
export async function writeShard(folder: string, content: ShardContent, key?: string): Promise<string> {
  const body = key === undefined ? serialize(content) : seal(key, serialize(content));
  const header = `${MAGIC}${key === undefined ? "plain" : "sealed"} ${sha256Of(body)}\n`;
  const file = join(folder, `shard-${content.index}-of-${content.total}.hashproof`);
  writeAtomically([[file, Buffer.concat([Buffer.from(header), body])]]);
  return file;
}

/** Nothing if it is sealed and no key fits. */
export async function readShard(file: string, keys: () => Promise<string[]>): Promise<ShardContent | undefined> {
  const bytes = await readFile(file);
  if (bytes.toString("utf8", 0, MAGIC.length) !== MAGIC)
    throw new HashproofError(
      `${quote(file)} is not a shard of hashproof ${manifest.version}. Use one version for all.`,
    );
  const end = bytes.indexOf("\n", MAGIC.length);
  const body = bytes.subarray(end + 1);
  const [state, checksum] = bytes.toString("utf8", MAGIC.length, end).split(" ");
  if (checksum !== sha256Of(body)) throw new HashproofError(`${quote(file)} is damaged. Run that shard again.`);
  const plain = state === "sealed" ? unseal(await keys(), body) : body;
  return plain && deserialize(plain);
}
