import { mkdir } from "node:fs/promises";
import { once } from "es-toolkit";
import type { Baseline } from "../baseline/baseline.ts";
import { checkBaselineOptions, orOwnSnapshot } from "../baseline/find.ts";
import { storedBaseline } from "../baseline/stored.ts";
import { parseAccept } from "../checks/accept.ts";
import { findDataset } from "../dataset/dataset.ts";
import { digestsOf } from "../dataset/files.ts";
import { aliasBaseline } from "../privacy/aliases.ts";
import { keysOf, secretOf } from "../privacy/encryption.ts";
import type { Results } from "../results/results.ts";
import { markUnfinished } from "../results/unfinished.ts";
import { withOwnComparers } from "../shards/comparers.ts";
import { readShards, type ShardContent } from "../shards/file.ts";
import { assertOneRun, joinMeasurements } from "../shards/join.ts";
import { readSpec } from "../spec/spec.ts";
import { DEFAULT_SPEC } from "../support/defaults.ts";
import { HashproofError } from "../support/errors.ts";
import { message } from "../support/message.ts";
import { withPool } from "../workers/pool.ts";
import type { RunOptions } from "./run.ts";
import { findKeysAndUnseal } from "./steps/plan.ts";
import { writeReports } from "./steps/report.ts";
/** `spec` is read only for pictures, for `compare` functions, and to open private shards made without a key. `baseline` replaces the shards'. */
export type MergeOptions = Pick<
  RunOptions,
  "out" | "accept" | "baseline" | "spec" | "private" | "privateKey" | "scores" | "pictures" | "jobs" | "log"
> & {
  /** A history folder, which is the baseline unless the shards were given a base or a file. */
  history?: string;
};

/** Joins the shards under `folders`, and does the last two steps of a run. The results equal those of one whole run. */
export async function merge(folders: readonly string[], given: MergeOptions = {}): Promise<Results> {
  markUnfinished(given.out);
  const accept = parseAccept(given.accept ?? []);
  const memoizedKeys = once(() => findKeys(given));
  const shards = await readShards(folders, memoizedKeys);
  const history = shards.some(({ hasExplicitBaseline }) => hasExplicitBaseline) ? undefined : given.history;
  const options = { ...given, baseline: given.baseline ?? history };
  assertOneRun(shards, options.baseline !== undefined);
  const { plan, digests } = shards[0]!;
  if (options.private && !plan.spec.private)
    throw new HashproofError("The shards are not private, so their merge cannot be. Make the shards private too.");
  const chosen = await chooseBaseline(shards[0]!, options);
  const { keys, baseline } = await findKeysAndUnseal(
    { plan, baseline: chosen, digests: async () => digests },
    accept,
    options,
  );
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });

  const { checkRun } = await import("./steps/check.ts");
  const measurement = await withOwnComparers(joinMeasurements(shards), options.spec ?? DEFAULT_SPEC);
  const results = await withPool(options, (pool) =>
    checkRun(plan, baseline, measurement, pool, { accept, keys, scores: options.scores }),
  );
  if (options.out !== undefined) await writeReports(results, options.out, options);
  return results;
}

/** The keys for private shards: the secret, or else the one that the spec's images give, if they are at hand. */
async function findKeys(options: MergeOptions): Promise<string[]> {
  const secret = secretOf(options);
  if (secret) return [secret];
  const dataset = await readSpec(options.spec ?? DEFAULT_SPEC, { checkFiles: false })
    .then((spec) => findDataset(spec))
    .catch(() => undefined);
  return dataset ? keysOf(undefined, await digestsOf(dataset.items)) : [];
}

async function chooseBaseline({ plan, baseline: ofShards }: ShardContent, options: MergeOptions): Promise<Baseline> {
  if (options.baseline === undefined) return ofShards;
  if (ofShards.kind === "live")
    throw new HashproofError(
      message`The shards were run against ${ofShards.source}, so the merge takes no other baseline.`,
    );
  checkBaselineOptions(options);
  const baseline = orOwnSnapshot(await storedBaseline(options.baseline), plan.snapshot);
  return plan.spec.private ? aliasBaseline(baseline) : baseline;
}
