import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { hashers } from "../hashers/index.ts";
import { fingerprint, type HasherSetup } from "../hashers/setup.ts";
import type { DecodeMode } from "../image/image.ts";
import { resolvePath } from "../paths.ts";
import type { Case, Spec } from "../spec/spec.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { Variant } from "./tasks.ts";

/** What to measure: a spec, or a spec with its base's hashers added. */
export type Order = Pick<Spec, "decode" | "seed" | "folder" | "hashers"> & {
  cases: Pick<Case, "id" | "steps" | "hashers">[];
};

/** A hasher that must really run. Equal hashers of an order share one. */
export interface Unit {
  setup: HasherSetup;
  fingerprint: string;
  /** Absent if its hashes must not be cached. */
  cacheKey?: string;
}

/** `hashers` are indexes of units. */
export interface KeyedVariant extends Variant {
  /** The case's id, or "" for the original. */
  id: string;
  signature: string;
  key: string;
  cacheable: boolean;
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
  const prints = await Promise.all(order.hashers.map((setup) => fingerprint(setup, log)));
  const unitOf = order.hashers.map(({ threshold, version, ...setup }, index) => {
    const cacheKey = cacheKeyOf(setup, prints[index]!, order.decode);
    const equal = units.findIndex((unit) => cacheKey !== undefined && unit.cacheKey === cacheKey);
    return equal >= 0 ? equal : units.push({ setup, fingerprint: prints[index]!, cacheKey }) - 1;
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

const sha256 = (data: string | Uint8Array) => createHash("sha256").update(data).digest("hex");

let build: string | undefined;

function cacheKeyOf({ type, options, bitsOnly }: HasherSetup, print: string, decode: DecodeMode): string | undefined {
  const hasher = hashers.get(type)!;
  if (hasher.cacheable?.(options) === false) return undefined;
  // The worker names its chunks by their content, and they name the native packages' versions.
  build ??= ["./worker.js", "./kernels.wasm"]
    .map((file) => sha256(readFileSync(new URL(file, import.meta.url))))
    .join();
  // A model's sums round differently on another kind of processor.
  return [build, process.platform, process.arch, hasher.learned ? cpus()[0]?.model : "", decode, print, bitsOnly].join(
    " ",
  );
}

function variantOf(id: string, steps: Step[], { seed, folder }: Order): KeyedVariant {
  const parts = steps.map(({ name, params }) => {
    const { revision = 1, files, cacheable } = transforms.get(name)!;
    const digests = files?.(params).map((file) => sha256(readFileSync(resolvePath(folder, file)))) ?? [];
    return { identity: [revision, ...digests], cacheable: cacheable?.(params) !== false };
  });
  const signature = sha256(JSON.stringify(parts.map(({ identity }) => identity))).slice(0, 12);
  const key = steps.length > 0 ? `${id} ${signature} ${seed}` : "";
  return { id, steps, hashers: [], signature, key, cacheable: parts.every(({ cacheable }) => cacheable) };
}
