import { statSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { globSync } from "tinyglobby";
import { pruneCache } from "../commands/ci.ts";
import { sha256Of } from "../support/digest.ts";
import { messageOf } from "../support/errors.ts";

const digest = (text: string) => sha256Of(text).slice(0, 16);

/** Restores the hash cache from the Actions cache, runs `work`, and saves it. A cache error never fails the run. */
export async function withActionsCache<Result>(identity: string, work: () => Promise<Result>): Promise<Result> {
  const { ACTIONS_CACHE_URL, ACTIONS_RESULTS_URL, RUNNER_TEMP, HASHPROOF_CACHE } = process.env;
  // If the user chose the cache folder, saving and restoring it is left to them.
  if (!(ACTIONS_CACHE_URL || ACTIONS_RESULTS_URL) || !RUNNER_TEMP || HASHPROOF_CACHE) return work();
  const { restoreCache, saveCache } = await import("@actions/cache");
  const prefix = `hashproof-${process.platform}-${process.arch}-${digest(identity)}-`;
  const folder = join(RUNNER_TEMP, prefix);
  process.env.HASHPROOF_CACHE = folder;
  const skip = (error: unknown) => void core.info(`The Actions cache is not available: ${messageOf(error)}`);

  const restored = await restoreCache([folder], prefix, [prefix]).catch(skip);
  const started = Date.now();
  const result = await work();
  // The margin is for file systems that keep coarse times.
  pruneCache(Date.now() - started + 2000);
  const files = globSync("**", { cwd: folder }).sort();
  const key = prefix + digest(files.map((file) => `${file} ${statSync(join(folder, file)).size}`).join());
  if (files.length > 0 && key !== restored) await saveCache([folder], key).catch(skip);
  return result;
}
