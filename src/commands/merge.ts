import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { sum } from "es-toolkit";
import { glob } from "tinyglobby";
import { checkBaselineOptions } from "../baseline/find.ts";
import { FIRST_RUN } from "../baseline/source.ts";
import { storedBaseline } from "../baseline/stored.ts";
import { parseAccept } from "../checks/accept.ts";
import type { Trial } from "../checks/evaluate.ts";
import type { HasherFacts } from "../measure/measure.ts";
import { digestsOf, KEY_ADVICE, keysOf, secretOf } from "../privacy/encryption.ts";
import { needsKeys, unsealBase } from "../privacy/sealed.ts";
import type { Results } from "../results/results.ts";
import { readShard, SHARD_FILES, type ShardContent } from "../shards/file.ts";
import { readSpec } from "../spec/spec.ts";
import { DEFAULT_SPEC } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { isFolder } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { finish, type RunOptions, withBaseline } from "./steps/report.ts";

/** `spec` is read only for pictures, and to open private shards made without a key. `baseline` replaces the shards'. */
export type MergeOptions = Pick<
  RunOptions,
  "out" | "accept" | "baseline" | "spec" | "private" | "privateKey" | "scores" | "pictures" | "jobs" | "log"
> & {
  /** A history folder, which is the baseline unless the shards were given a base or a file. */
  history?: string;
};

type Found = ShardContent & { file: string };

/** Joins the shards under `folders` and judges them. The results equal those of one whole run. */
export async function merge(folders: readonly string[], options: MergeOptions = {}): Promise<Results> {
  const accept = parseAccept(options.accept ?? []);
  const shards = await readShards(await findShards(folders), options);
  const baseline = options.baseline ?? (shards.some(({ pinned }) => pinned) ? undefined : options.history);
  assertOneRun(shards, baseline !== undefined);
  const { trial: carried, digests, measured, total } = shards[0]!;
  if (options.private && !carried.spec.private)
    throw new HashproofError("The shards are not private, so their merge cannot be. Make the shards private too.");
  const trial = baseline === undefined ? carried : await replaceBaseline(carried, baseline, options.out);
  const keys = needsKeys(trial) ? keysOf(secretOf(options), digests) : [];
  const rows = digests.map((_, at) => shards[at % total]!.measured.rows[Math.floor(at / total)]!);
  const hashers = measured.hashers.map((_, index) => joinFacts(shards.map((each) => each.measured.hashers[index]!)));
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });
  return finish(unsealBase(trial, keys, accept), { ...measured, hashers, rows }, keys, {
    ...options,
    baseline,
    accept,
  });
}

/** Each shard ran the controls, and checked the cache, on its own images. */
function joinFacts(parts: HasherFacts[]): HasherFacts {
  const controls = parts.flatMap((each) => each.controls ?? []);
  const checks = parts.flatMap((each) => each.cache ?? []);
  if (checks.some(({ stale }) => stale) && checks.some(({ cached, rechecked }) => cached > rechecked))
    throw new HashproofError(
      "One shard found its cached hashes stale, and another used its own. Run the shards with --no-cache.",
    );
  return {
    fingerprint: parts[0]!.fingerprint,
    controls: controls.find(({ fault }) => fault) ?? controls[0],
    cache: {
      cached: sum(checks.map(({ cached }) => cached)),
      rechecked: sum(checks.map(({ rechecked }) => rechecked)),
      stale: checks.find(({ stale }) => stale)?.stale,
    },
  };
}

async function findShards(folders: readonly string[]): Promise<string[]> {
  if (folders.length === 0) throw new HashproofError("Name the folders that hold the shards.");
  const files: string[] = [];
  for (const folder of folders) {
    const names = isFolder(folder) ? await glob(SHARD_FILES, { cwd: folder }) : [];
    if (names.length === 0)
      throw new HashproofError(`There is no shard in ${quote(folder)}. Name the output folders of \`run --shard\`.`);
    files.push(...names.sort().map((name) => join(folder, name)));
  }
  return files;
}

/** In the order of their indexes. */
async function readShards(files: string[], options: MergeOptions): Promise<Found[]> {
  const findKeys = async () => {
    const secret = secretOf(options);
    if (secret) return [secret];
    const found = await readSpec(options.spec ?? DEFAULT_SPEC, { checkFiles: false })
      .then((spec) => spec.findFixtures())
      .catch(() => undefined);
    return found ? keysOf(undefined, await digestsOf(found.images)) : [];
  };
  let keys: Promise<string[]> | undefined;
  const shards: Found[] = [];
  for (const file of files) {
    const content = await readShard(file, () => (keys ??= findKeys()));
    if (!content) {
      throw new HashproofError(
        `${quote(file)} is private, and cannot be opened here. Give the shards and the merge the same ${KEY_ADVICE}, ` +
          "or give the merge the same spec and fixtures.",
      );
    }
    shards.push({ ...content, file });
  }
  return shards.sort((a, b) => a.index - b.index);
}

function assertOneRun(shards: Found[], ownBaseline: boolean): void {
  const first = shards[0]!;
  for (const [at, shard] of shards.entries()) {
    const differing = Object.keys(first.identity).filter(
      (part) => shard.identity[part] !== first.identity[part] && !(part === "baseline" && ownBaseline),
    );
    if (shard.total !== first.total) differing.unshift("number of shards");
    if (differing.length > 0) {
      throw new HashproofError(
        `${quote(first.file)} and ${quote(shard.file)} are not shards of one run: they differ in their ${differing.join(", ")}. ` +
          "Run every shard on the same commit, with the same options.",
      );
    }
    const previous = shards[at - 1];
    if (previous?.index === shard.index) {
      throw new HashproofError(
        `Shard ${shard.index}/${shard.total} is there twice: ${quote(previous.file)} and ${quote(shard.file)}. Give each once.`,
      );
    }
  }
  const present = new Set(shards.map(({ index }) => index));
  const missing = Array.from({ length: first.total }, (_, at) => at + 1).filter((index) => !present.has(index));
  if (missing.length > 0) {
    throw new HashproofError(
      `Missing ${missing.length === 1 ? "shard" : "shards"} ${missing.map((index) => `${index}/${first.total}`).join(", ")}. ` +
        "See whether every shard ran to its end, and that its folder is among those given.",
    );
  }
}

async function replaceBaseline({ base, ...trial }: Trial, baseline: string, out?: string): Promise<Trial> {
  if (base && "live" in base)
    throw new HashproofError(`The shards were run against ${base.live.source}, so the merge takes no other baseline.`);
  checkBaselineOptions({ baseline, out });
  const opened = await (await storedBaseline(baseline)).open();
  // As in a whole run, the snapshot stands in for a history that has no run yet.
  if (!opened.base && base?.isTodaysSnapshot) return { ...trial, base };
  const notices = trial.notices.filter((notice) => !notice.startsWith(FIRST_RUN));
  return withBaseline({ ...trial, notices }, opened, {});
}
