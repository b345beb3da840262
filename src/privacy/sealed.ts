// A private run's results and snapshot hold no hash of any image in the clear, and can still be a baseline.

import { storedRunOf } from "../baseline/snapshot/convert.ts";
import { formatLine, parseLines, parseSnapshot, type Snapshot } from "../baseline/snapshot/format.ts";
import type { SnapshotFile, Trial } from "../checks/evaluate.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { checkResults } from "../results/stored.ts";
import { HashproofError } from "../support/errors.ts";
import { anonymousBase } from "./aliases.ts";
import { KEY_ADVICE, seal, unseal } from "./encryption.ts";

/** The fields of a hasher's results that hold hashes of single images. */
const PER_IMAGE = ["originals", "orientations", "samples"];

interface Sealed {
  digests: string[];
  /** The rules for listed pairs, whose digests would confirm a guess at their files' names. */
  pairs?: Results["gate"];
  hashers: Record<string, Partial<HasherResult>>;
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export function sealResults(results: Results, key: string): Results {
  const part = (hasher: HasherResult, hidden: boolean) =>
    Object.fromEntries(Object.entries(hasher).filter(([field]) => PER_IMAGE.includes(field) === hidden));
  const sealed: Sealed = {
    digests: results.fixtures.map(({ sha256 }) => sha256),
    pairs: results.gate.filter(({ key }) => key === "pairs"),
    hashers: mapValues(results.hashers, (hasher) => part(hasher, true)),
  };
  return {
    ...results,
    fixtures: results.fixtures.map((fixture) => ({ ...fixture, sha256: "" })),
    hashers: mapValues(results.hashers, (hasher) => ({
      ...(part(hasher, false) as HasherResult),
      originals: [],
      samples: [],
    })),
    gate: results.gate.filter(({ key }) => key !== "pairs"),
    private: true,
    sealed: seal(key, Buffer.from(JSON.stringify(sealed))).toString("base64"),
  };
}

/** Each line that holds a hash or the digest of a listed pair is encrypted on its own, so that a diff still counts them. */
export function sealSnapshot({ hash, rule, ...snapshot }: Snapshot, keys: string[]): Snapshot {
  const [key = "", imagesKey] = keys;
  const sealLine = (kind: string, content: object) =>
    seal(key, Buffer.from(formatLine(kind, content))).toString("base64");
  const pairs = rule.filter((each) => each.key === "pairs");
  const sealed = [
    ...hash.map((each) => ({ hasher: each.hasher, fixture: each.fixture, line: sealLine("hash", each) })),
    ...pairs.map((each) => ({ hasher: each.hasher!, line: sealLine("rule", each) })),
  ];
  return {
    ...snapshot,
    key: imagesKey ? [{ kind: "secret" }] : [],
    hash: [],
    rule: rule.filter((each) => each.key !== "pairs"),
    sealed,
  };
}

/** Nothing if it is sealed and no key fits. */
export function openSnapshot({ name, text }: SnapshotFile, keys: string[]): Snapshot | undefined {
  const snapshot = parseSnapshot(text, name);
  const lines = snapshot.sealed.flatMap(({ line }) => unseal(keys, Buffer.from(line, "base64"))?.toString() ?? []);
  if (lines.length < snapshot.sealed.length) return undefined;
  const { hash, rule } = parseLines(lines, name);
  return { ...snapshot, hash: [...snapshot.hash, ...hash], rule: [...snapshot.rule, ...rule], sealed: [] };
}

function openResults({ private: _, sealed = "", ...stored }: Results, keys: string[], source: string) {
  const opened = unseal(keys, Buffer.from(sealed, "base64"));
  if (!opened) return undefined;
  const { digests, pairs = [], hashers }: Sealed = JSON.parse(opened.toString());
  const whole = {
    ...stored,
    gate: [...stored.gate, ...pairs],
    fixtures: stored.fixtures.map((fixture, index) => ({ ...fixture, sha256: digests[index] ?? "" })),
    hashers: mapValues(stored.hashers, (hasher, name) => ({ ...hasher, ...hashers[name] })),
  };
  return checkResults(whole, source);
}

/** Whether anything of this run is sealed or opened. */
export function needsKeys({ spec, base, snapshot, sealsSnapshot }: Trial): boolean {
  return Boolean(spec.private || snapshot?.sealed || sealsSnapshot || (base && "sealed" in base));
}

/** The trial with a private baseline's hashes put back. */
export function unsealBase(trial: Trial, keys: string[], accept: readonly Acceptable[]): Trial {
  const { base, ...rest } = trial;
  if (!base || !("sealed" in base)) return trial;
  const { sealed, ...facts } = base;
  const snapshot = "snapshot" in sealed && openSnapshot(sealed.snapshot, keys);
  const stored =
    "results" in sealed
      ? openResults(sealed.results, keys, base.source)
      : snapshot && storedRunOf(snapshot, sealed.snapshot.name);
  if (stored) {
    // Its fixtures are numbered as today's are, and a report must not take one for the other.
    return { ...trial, base: { ...facts, stored: { ...stored, fixtures: anonymousBase(stored.fixtures) } } };
  }
  const fault = `The baseline (${base.source}) is private, and was sealed with other fixtures or another key`;
  if (base.isTodaysSnapshot || accept.includes("loosened"))
    return { ...rest, notices: [...trial.notices, `${fault}, so nothing was compared with it.`] };
  throw new HashproofError(
    `${fault}, so nothing can be compared with it. To start again from this run, accept "loosened". ` +
      `To keep comparing when fixtures come and go, set ${KEY_ADVICE} for every run.`,
  );
}
