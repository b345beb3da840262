// A shard on disk: a line that names the version, a line that says if it is sealed, and frames. The first frame has all
// but the baseline, which is the second, and the hashers, which get one each. No buffer could hold them all.

import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { glob } from "tinyglobby";
import manifest from "../../package.json" with { type: "json" };
import type { Baseline } from "../baseline/baseline.ts";
import type { Measurement } from "../measure/measurement.ts";
import { KEY_ADVICE, seal, unseal } from "../privacy/encryption.ts";
import { type Content, writeAtomically } from "../support/atomic-write.ts";
import { HashproofError } from "../support/errors.ts";
import { isFolder } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { frameHeaderOf, framesOf, readRange } from "./frames.ts";
import type { RunPlan } from "./plan.ts";

const SHARD_FILES = "**/shard-*-of-*.hashproof";

const MAX_SHARDS = 10_000;
const [PLAIN, SEALED] = [
  `hashproof shard ${manifest.version}\nplain\n`,
  `hashproof shard ${manifest.version}\nsealed\n`,
];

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
  const { baseline, measurement, ...rest } = content;
  const head = { ...rest, measurement: { ...measurement, hashers: [] }, hasherCount: measurement.hashers.length };
  const file = join(folder, `shard-${content.index}-of-${content.total}.hashproof`);
  const write: Content = (append) => {
    append(key === undefined ? PLAIN : SEALED);
    for (const value of [head, baseline, ...measurement.hashers]) {
      const body = key === undefined ? serialize(value) : seal(key, serialize(value));
      append(frameHeaderOf(body));
      append(body);
    }
  };
  writeAtomically([[file, write]]);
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
    for (const name of names.sort()) shards.push(await readShard(join(folder, name), keys, shards[0]));
  }
  return shards.sort((a, b) => a.index - b.index);
}

/** A baseline can be large, so one that equals `other`'s is not kept in memory again. */
async function readShard(file: string, keys: () => Promise<string[]>, other?: FoundShard): Promise<FoundShard> {
  const start = readRange(file, 0, SEALED.length).toString();
  const header = [PLAIN, SEALED].find((each) => start.startsWith(each));
  if (!header)
    throw new HashproofError(
      `${quote(file)} is not a shard of hashproof ${manifest.version}. Use one version for all.`,
    );
  const frames = framesOf(file, header.length);
  const candidates = header === SEALED ? await keys() : undefined;
  const next = () => {
    const body = frames.next().value;
    if (!body) throw new HashproofError(`${quote(file)} is damaged. Run that shard again.`);
    const plain = candidates ? unseal(candidates, body) : body;
    if (plain) return plain;
    throw new HashproofError(
      `${quote(file)} is private, and cannot be opened here. Give the shards and the merge the same ${KEY_ADVICE}, ` +
        "or give the merge the same spec and fixtures.",
    );
  };
  const { hasherCount, ...shard } = deserialize(next());
  const ownBaseline = next();
  const baseline =
    other && other.identity.baseline === shard.identity.baseline ? other.baseline : deserialize(ownBaseline);
  const hashers = Array.from({ length: hasherCount }, () => deserialize(next()));
  return { ...shard, baseline, measurement: { ...shard.measurement, hashers }, file };
}
