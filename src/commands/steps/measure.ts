// Step 2 of a run: hash the images and their edited copies, with today's hashers and with those of a live base.

import type { Baseline, LiveBaseline } from "../../baseline/baseline.ts";
import { hashers as hasherTypes } from "../../hashers/index.ts";
import { withoutCombinations } from "../../measure/combinations.ts";
import { measure } from "../../measure/measure.ts";
import type { Measurement } from "../../measure/measurement.ts";
import { pixelSettingsOf } from "../../measure/work.ts";
import { hashersToRun } from "../../spec/combinations.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Spec } from "../../spec/spec.ts";
import { HashproofError } from "../../support/errors.ts";
import { message } from "../../support/message.ts";
import { jobsOf, type Pool, type PoolOptions } from "../../workers/pool.ts";
import type { PlannedRun } from "./plan.ts";
import { searchLists } from "./search-lists.ts";
import { pairsToTime } from "./timing-pairs.ts";

/** The options for the workers of a run. */
export function poolOptionsFor(spec: Spec, options: PoolOptions): PoolOptions {
  // Own code gets at least two workers by default, because one of its controls compares two processes.
  const hasOwnCode = spec.hashers.some(({ type }) => hasherTypes.get(type)!.ownCode);
  const jobs = options.jobs ?? Math.max(hasOwnCode ? 2 : 1, jobsOf(options));
  // A hasher may print a name or a hash.
  return { ...options, jobs, quiet: options.quiet || spec.private };
}

/** Measures `items`, which may be only some of the run's. Also gives the baseline, which it builds if need be. */
export async function measureRun(
  { plan: { spec }, items, lookedUp, timed, baseline: found, filterError }: PlannedRun,
  pool: Pool,
  options: Parameters<typeof measure>[3],
): Promise<{ measurement: Measurement; baseline: Baseline }> {
  const job = (hashers: PlannedHasher[], { decode, maxSize } = spec) => ({
    settings: pixelSettingsOf({ ...spec, decode, maxSize }),
    ...withoutCombinations(hashers, spec.cases),
  });
  let baseline = found;
  try {
    const live = found.kind === "live" ? found : undefined;
    const todays = spec.hashers.map((hasher) => ({ ...hasher, env: baseHasherNamed(live, hasher.name)?.todayEnv }));
    // Both sides share one decoding and editing of each image, unless they read files differently.
    const together = live?.spec.decode === spec.decode && live.spec.maxSize === spec.maxSize;
    const measurement = await measure(job(together ? [...todays, ...live.hashers] : todays), items, pool, options);
    const timing = { images: timed, pool, limit: spec.regression["max-slowdown"] };
    const alone = new Map<string, number[]>();
    if (baseline.kind === "unbuilt" && timing.limit && timed.length > 0) {
      for (const { name } of spec.hashers) {
        const parts = hashersToRun(name, spec.hashers).map((setup) => ({ setup }));
        if (parts.some(({ setup }) => hasherTypes.get(setup.type)!.ownCode))
          alone.set(name, await (await loadTiming()).timeAlone({ spec, parts }, timing));
      }
    }
    // A base that runs afterwards must not meet anything that today's hashers started, such as a server.
    if (baseline.kind === "unbuilt" || (live && !together)) await pool.stopWorkers();
    if (baseline.kind === "unbuilt") baseline = await baseline.build();
    if (baseline.kind === "live" && !together && baseline.hashers.length > 0) {
      const ofBase = await measure(job(baseline.hashers, baseline.spec), items, pool, {
        ...options,
        thumbnails: undefined,
      });
      measurement.hashers.push(...ofBase.hashers);
    }
    measurement.timings = [];
    for (const pair of timed.length > 0 ? pairsToTime(spec, baseline, measurement) : [])
      measurement.timings.push(await (await loadTiming()).timePair(pair, timing, alone.get(pair.names.hasher)));
    return await searchLists({ measurement, baseline }, spec, lookedUp, pool);
  } catch (error) {
    throw filterError(baseline.kind === "live" ? withAdvice(error, baseline) : error);
  }
}

/** Its statistics take a while to load, and most runs time nothing. */
const loadTiming = () => import("./timing.ts");

const baseHasherNamed = (base: LiveBaseline | undefined, name: string) =>
  base?.hashers.find((each) => each.name === name);

/** Adds the base's advice to the error of a hasher that is the base's, or that runs differently because of the base. */
function withAdvice(error: unknown, base: LiveBaseline): unknown {
  if (!(error instanceof HashproofError && error.hasher)) return error;
  const { name, side } = error.hasher;
  const concernsBase = side === "base" || Object.keys(baseHasherNamed(base, name)?.todayEnv ?? {}).length > 0;
  return concernsBase ? new HashproofError(message`${error.parts}\n${base.advice}`) : error;
}
