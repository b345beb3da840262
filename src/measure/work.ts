import { cpus } from "node:os";
import { buildDigest } from "../cache/buckets.ts";
import { fileDigests } from "../dataset/coverage.ts";
import { hashers } from "../hashers/index.ts";
import { fingerprint, type HasherSetup } from "../hashers/setup.ts";
import type { Case, Spec } from "../spec/spec.ts";
import { sha256Of } from "../support/digest.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { Variant } from "../workers/tasks/index.ts";

/** What to measure: a spec, or a spec with its base's hashers added. */
export type Order = Pick<Spec, "decode" | "maxSize" | "seed" | "folder" | "hashers"> & {
  cases: Pick<Case, "id" | "steps" | "hashers">[];
};

/** A hasher that must really run. Equal hashers of an order share one. */
export interface Unit {
  setup: HasherSetup;
  fingerprint: string;
  /** Absent if its hashes must not be cached. */
  cacheKey?: string;
  ownCode: boolean;
}

/** `hashers` are indexes of units. */
export interface KeyedVariant extends Variant {
  /** The case's id, or "" for the original. */
  id: string;
  signature: string;
  key: string;
  cacheable: boolean;
  /** Whether one of its transforms is the user's own code. */
  ownCode: boolean;
}

export interface Work {
  units: Unit[];
  /** For each hasher of the order, its unit's index. */
  unitOf: number[];
  /** The original first, then each case once, however many tests name it. */
  variants: KeyedVariant[];
}

export async function planWork(order: Order, log?: (line: string) => void): Promise<Work> {
  const units: Unit[] = [];
  const unitWith = new Map<string | undefined, number>();
  const prints = await Promise.all(order.hashers.map((setup) => fingerprint(setup, log)));
  const unitOf = order.hashers.map(({ threshold, version, ...setup }, index) => {
    const cacheKey = cacheKeyOf(setup, prints[index]!, order);
    const { ownCode = false } = hashers.get(setup.type)!;
    // Equal fingerprints say nothing of what own code imports, so it is shared only if it is run in the very same way.
    const identity = ownCode
      ? JSON.stringify([setup.type, setup.options, setup.folder, setup.env, setup.bitsOnly])
      : cacheKey;
    if (!unitWith.has(identity))
      unitWith.set(identity, units.push({ setup, fingerprint: prints[index]!, cacheKey, ownCode }) - 1);
    return unitWith.get(identity)!;
  });

  const unitByName = new Map(order.hashers.map(({ name }, index) => [name, unitOf[index]!]));
  const variants = new Map<string, KeyedVariant>();
  for (const { id, steps, hashers: names } of [
    { id: "", steps: [], hashers: [...unitByName.keys()] },
    ...order.cases,
  ]) {
    const variant = variants.get(id) ?? variantOf(id, steps, order);
    variant.hashers = [...new Set([...variant.hashers, ...names.map((name) => unitByName.get(name)!)])];
    variants.set(id, variant);
  }
  return { units, unitOf, variants: [...variants.values()] };
}

function cacheKeyOf(
  { type, options, bitsOnly, sources }: HasherSetup,
  print: string,
  { decode, maxSize }: Order,
): string | undefined {
  const hasher = hashers.get(type)!;
  if (hasher.cacheable?.(options) === false) return undefined;
  // A model's sums round differently on another kind of processor.
  return [
    buildDigest(),
    process.platform,
    process.arch,
    hasher.learned ? cpus()[0]?.model : "",
    decode,
    maxSize,
    print,
    bitsOnly,
    sources,
  ].join(" ");
}

function variantOf(id: string, steps: Step[], { seed, folder }: Order): KeyedVariant {
  const definitions = steps.map((step) => ({ ...transforms.get(step.name)!, step }));
  const identities = definitions.map(({ revision = 1, random, step }) => [
    revision,
    ...fileDigests(step, folder),
    ...(random ? [seed] : []),
  ]);
  const signature = sha256Of(JSON.stringify(identities)).slice(0, 12);
  const key = steps.length > 0 ? `${id} ${signature} ${seed}` : "";
  return {
    id,
    steps,
    hashers: [],
    signature,
    key,
    cacheable: definitions.every(({ cacheable, step }) => cacheable?.(step.params) !== false),
    ownCode: definitions.some(({ ownCode, step }) => ownCode?.(step.params)),
  };
}
