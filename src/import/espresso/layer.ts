import { HashproofError } from "../../support/errors.ts";
import { count, quote } from "../../support/text.ts";
import type { LayerEntry } from "./files.ts";

/** Attributes that do not affect the result: names, and hints for the scheduler. */
const IGNORED_KEYS = /^(type|name|top|bottom|debug_info|attributes|hint_.*)$/;

/** Espresso writes out the features that a layer does not use, with these values. */
const SWITCHED_OFF = ["0", "false", "{}", "[]", '""'];

/** A layer's attributes. It records which were read, so that an unsupported one is never silently ignored. */
export class Layer {
  readonly #entry: LayerEntry;
  readonly #blobs: Map<number, Buffer>;
  readonly #read = new Set<string>();

  constructor(entry: LayerEntry, blobs: Map<number, Buffer>) {
    this.#entry = entry;
    this.#blobs = blobs;
  }

  refuse(reason: string): HashproofError {
    const { name, type } = this.#entry;
    return new HashproofError(`cannot be converted: layer ${quote(name)} (${quote(type)}) ${reason}.`);
  }

  has(key: string): boolean {
    return key in this.#entry;
  }

  number(key: string, fallback?: number): number {
    this.#read.add(key);
    const value = this.has(key) ? this.#entry[key] : fallback;
    if (value === undefined) throw this.refuse(`lacks ${quote(key)}`);
    if (typeof value === "boolean") return Number(value);
    if (typeof value !== "number" || !Number.isFinite(Math.fround(value))) throw this.#unsupported(key);
    return value;
  }

  whole(key: string, least: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (!Number.isInteger(value) || value < least || value > 1 << 24) throw this.#unsupported(key);
    return value;
  }

  oneOf<const Known extends number>(key: string, known: Known[], fallback?: Known): Known {
    const value = this.number(key, fallback) as Known;
    if (!known.includes(value)) throw this.#unsupported(key);
    return value;
  }

  flag(key: string): boolean {
    return this.oneOf(key, [0, 1], 0) === 1;
  }

  ignore(...keys: string[]): void {
    for (const key of keys) this.#read.add(key);
  }

  blob(key: string, bytes: number): Buffer {
    const id = this.whole(key, 0);
    const blob = this.#blobs.get(id);
    if (blob?.length === bytes) return blob;
    const found = blob ? `has ${count(blob.length, "byte")}` : "is missing";
    throw this.refuse(`needs ${count(bytes, "byte")} for ${quote(key)}, but blob ${id} of the weights ${found}`);
  }

  assertAllKeysRead(): void {
    for (const [key, value] of Object.entries(this.#entry)) {
      if (!this.#read.has(key) && !IGNORED_KEYS.test(key) && !SWITCHED_OFF.includes(summarise(value)))
        throw this.#unsupported(key);
    }
  }

  #unsupported(key: string): HashproofError {
    return this.refuse(`has ${quote(key)}: ${summarise(this.#entry[key])}, which is not supported`);
  }
}

/** Shows a value without its nested content, which may be of any size and depth. */
function summarise(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value).slice(0, 40);
  const content = Object.keys(value).length > 0 ? "…" : "";
  return Array.isArray(value) ? `[${content}]` : `{${content}}`;
}
