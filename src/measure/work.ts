import { cpus } from "node:os";
import { pick, uniq } from "es-toolkit";
import { buildDigest } from "../cache/buckets.ts";
import { fileDigests } from "../dataset/coverage.ts";
import { comparerOf } from "../hashers/comparer.ts";
import { hashers } from "../hashers/index.ts";
import { fingerprint, type HasherSetup } from "../hashers/setup.ts";
import type { Comparer } from "../modules/comparer.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import type { Case } from "../spec/tests.ts";
import { groupBy } from "../support/collections.ts";
import { sha256Of } from "../support/digest.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { Variant } from "../workers/tasks/index.ts";

/** What decides the pixels of an edited copy, besides its file and its transforms. */
export type PixelSettings = Pick<Spec, "decode" | "maxSize" | "seed" | "folder">;

/** What to measure. A hasher of the base gets the cases of today's hasher with the same name. */
export interface MeasureJob {
  settings: PixelSettings;
  hashers: PlannedHasher[];
  cases: Case[];
}

/** A hasher that is really run. Identical hashers of a job share one instance. */
export interface HasherInstance {
  setup: HasherSetup;
  fingerprint: string;
  /** Absent if its hashes must not be cached. */
  cacheKey?: string;
  ownCode: boolean;
  comparer?: Comparer;
}

/** The original or an edited copy of any image. Its `hashers` are indexes of instances. */
export interface PlannedVariant extends Variant {
  /** The case's id, or "" for the original. */
  id: string;
  signature: string;
  /** Identifies it within an image's cache entry. */
  key: string;
  cacheable: boolean;
  /** Whether one of its transforms is the user's own code. */
  ownCode: boolean;
}

/** A job without repeated work. */
export interface WorkPlan {
  instances: HasherInstance[];
  /** For each hasher of the job, the index of its instance. */
  instanceOf: number[];
  /** The original first, then each case once, however many tests name it. */
  variants: PlannedVariant[];
}

export const pixelSettingsOf = (spec: PixelSettings) => pick(spec, ["decode", "maxSize", "seed", "folder"]);

export async function planWork(job: MeasureJob, log?: (line: string) => void): Promise<WorkPlan> {
  const instances: HasherInstance[] = [];
  const indexes = new Map<string | undefined, number>();
  const fingerprints = await Promise.all(job.hashers.map((setup) => fingerprint(setup, log)));
  const comparers = await Promise.all(job.hashers.map(comparerOf));
  const instanceOf = job.hashers.map(({ rule, version, ...setup }, index) => {
    const cacheKey = cacheKeyOf(setup, fingerprints[index]!, job.settings);
    const { ownCode = false } = hashers.get(setup.type)!;
    // A fingerprint does not cover what own code imports, so such hashers are identical only if they are started alike.
    const identity = ownCode ? JSON.stringify([setup.type, setup.options, setup.folder, setup.env]) : cacheKey;
    if (!indexes.has(identity))
      indexes.set(
        identity,
        instances.push({ setup, fingerprint: fingerprints[index]!, cacheKey, ownCode, comparer: comparers[index] }) - 1,
      );
    return indexes.get(identity)!;
  });
  const original = { id: "", steps: [], hashers: job.hashers.map(({ name }) => name) };
  const variants = [...groupBy([original, ...job.cases], ({ id }) => id)].map(([id, cases]) => {
    const names = new Set(cases.flatMap((each) => each.hashers));
    const wanted = instanceOf.filter((_, index) => names.has(job.hashers[index]!.name));
    return { ...variantOf(id, cases[0]!.steps, job.settings), hashers: uniq(wanted) };
  });
  return { instances, instanceOf, variants };
}

function cacheKeyOf(setup: HasherSetup, fingerprint: string, { decode, maxSize }: PixelSettings): string | undefined {
  const hasher = hashers.get(setup.type)!;
  if (hasher.cacheable?.(setup.options) === false) return undefined;
  // A model's sums round differently on another kind of processor.
  const machine = [process.platform, process.arch, hasher.learned ? cpus()[0]?.model : ""];
  return [buildDigest(), ...machine, decode, maxSize, fingerprint, setup.sources].join(" ");
}

function variantOf(id: string, steps: Step[], { seed, folder }: PixelSettings): Omit<PlannedVariant, "hashers"> {
  const definitions = steps.map((step) => ({ ...transforms.get(step.name)!, step }));
  const identities = definitions.map(({ revision = 1, random, step }) => [
    revision,
    ...fileDigests(step, folder),
    ...(random ? [seed] : []),
  ]);
  const signature = sha256Of(JSON.stringify(identities)).slice(0, 12);
  return {
    id,
    steps,
    signature,
    key: steps.length > 0 ? `${id} ${signature} ${seed}` : "",
    cacheable: definitions.every(({ cacheable, step }) => cacheable?.(step.params) !== false),
    ownCode: definitions.some(({ ownCode, step }) => ownCode?.(step.params)),
  };
}
