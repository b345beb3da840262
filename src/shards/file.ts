// A shard on disk: a line that names the version, a line with its state and checksum, and its content.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { glob } from "tinyglobby";
import manifest from "../../package.json" with { type: "json" };
import type { Baseline } from "../baseline/baseline.ts";
import type { Measurement } from "../measure/measurement.ts";
import { KEY_ADVICE, seal, unseal } from "../privacy/encryption.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { sha256Of } from "../support/digest.ts";
import { HashproofError } from "../support/errors.ts";
import { isFolder } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import type { RunPlan } from "./plan.ts";

const SHARD_FILES = "**/shard-*-of-*.hashproof";

const MAX_SHARDS = 10_000;
const MAGIC = `hashproof shard ${manifest.version}\n`;

export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

export interface ShardContent extends Shard {
  identity: Record<string, string>;
  plan: RunPlan;
  baseline: Baseline;
  /** Whether it was given a base or a file to compare with, and not just a history. */
  hasExplicitBaseline: boolean;
  /** The SHA-256 of every image of the run. */
  digests: string[];
  /** Of this shard's images only. */
  measurement: Measurement;
}

export type FoundShard = ShardContent & { file: string };

export function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > total || total > MAX_SHARDS) {
    throw new HashproofError(
      `${quote(text)} is not a shard. Write I/N, such as 2/3, with I from 1 to N and N up to ${MAX_SHARDS}.`,
    );
  }
  return { index, total };
}

/** With a key, the content is sealed. */
export function writeShard(folder: string, content: ShardContent, key?: string): string {
  const body = key === undefined ? serialize(content) : seal(key, serialize(content));
  const header = `${MAGIC}${key === undefined ? "plain" : "sealed"} ${sha256Of(body)}\n`;
  const file = join(folder, `shard-${content.index}-of-${content.total}.hashproof`);
  writeAtomically([[file, Buffer.concat([Buffer.from(header), body])]]);
  return file;
}

/** The shards at any depth under `folders`, in the order of their indexes. */
export async function readShards(folders: readonly string[], keys: () => Promise<string[]>): Promise<FoundShard[]> {
  if (folders.length === 0) throw new HashproofError("Name the folders that hold the shards.");
  const shards: FoundShard[] = [];
  for (const folder of folders) {
    const names = isFolder(folder) ? await glob(SHARD_FILES, { cwd: folder }) : [];
    if (names.length === 0)
      throw new HashproofError(`There is no shard in ${quote(folder)}. Name the output folders of \`run --shard\`.`);
    for (const name of names.sort()) shards.push(await readShard(join(folder, name), keys));
  }
  return shards.sort((a, b) => a.index - b.index);
}

async function readShard(file: string, keys: () => Promise<string[]>): Promise<FoundShard> {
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
  if (plain) return { ...deserialize(plain), file };
  throw new HashproofError(
    `${quote(file)} is private, and cannot be opened here. Give the shards and the merge the same ${KEY_ADVICE}, ` +
      "or give the merge the same spec and fixtures.",
  );
}
