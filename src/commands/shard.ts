import { digestsOf, keysOf, secretOf } from "../privacy/encryption.ts";
import { type Shard, writeShard } from "../shards/file.ts";
import { sha256Of } from "../support/digest.ts";
import { HashproofError } from "../support/errors.ts";
import { isFolder } from "../support/paths.ts";
import { withScratch } from "../support/scratch.ts";
import { count, quote } from "../support/text.ts";
import { begin, type RunOptions } from "./steps/report.ts";

export interface ShardOptions extends Omit<RunOptions, "accept" | "scores" | "update"> {
  /** Such as "2/3". */
  shard: string;
  out: string;
}

export interface ShardReport extends Shard {
  file: string;
  /** How many images this shard took, and how many the run has. */
  measured: number;
  images: number;
}

const MAX_SHARDS = 10_000;

export function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > total || total > MAX_SHARDS) {
    throw new HashproofError(
      `${quote(text)} is not a shard. Write I/N, such as 2/3, with I from 1 to N and N up to ${MAX_SHARDS}.`,
    );
  }
  return { index, total };
}

/** Measures every Nth image and writes what it found into `out`. Nothing is judged until `merge`. */
export async function runShard(options: ShardOptions): Promise<ShardReport> {
  const { index, total } = parseShard(options.shard);
  return withScratch(async (scratch) => {
    const { trial: begun, images, measure } = await begin(options, scratch);
    const digests = await digestsOf(images);
    const key = begun.spec.private ? keysOf(secretOf(options), digests)[0] : undefined;
    const { trial, measured } = await measure(
      begun,
      images.filter((_, at) => at % total === index - 1),
    );
    const { rows, cases, hashers } = measured;
    const { base, notices: _, ...rules } = trial;
    const identity = {
      fixtures: portableDigest([images, digests]),
      spec: portableDigest(rules),
      baseline: portableDigest(base ?? null),
      "hashers or transforms": portableDigest([cases, hashers.map(({ fingerprint }) => fingerprint)]),
    };
    const pinned = options.against !== undefined || (options.baseline !== undefined && !isFolder(options.baseline));
    const file = await writeShard(options.out, { index, total, identity, trial, pinned, digests, measured }, key);
    return { index, total, file, measured: rows.length, images: images.length };
  });
}

/** Where things are differs between machines. A hasher's options may say where, and count through its fingerprint. */
const PLACES = new Set(["file", "folder", "source", "options", "env", "todayEnv"]);

function portableDigest(value: unknown): string {
  const text = JSON.stringify(value, (key, part) =>
    PLACES.has(key) ? undefined : part instanceof Map || part instanceof Set ? [...part] : part,
  );
  return sha256Of(text);
}

export function describeShard({ index, total, measured, images, file }: ShardReport): string {
  return `Shard ${index}/${total} measured ${measured} of ${count(images, "image")} into ${quote(file)}. Nothing is judged until the merge.`;
}
