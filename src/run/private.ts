// A private run's results hold no hash of any image in the clear, and can still be a baseline.
import { HashproofError } from "../errors.ts";
import type { Trial } from "../judge/judge.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { checkResults } from "../results/stored.ts";
import { KEY_CURE, seal, unseal } from "./seal.ts";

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

export function hasSealedBase({ base }: Trial): boolean {
  return Boolean(base && "stored" in base && base.stored.private);
}

/** The trial with a private baseline's hashes put back. */
export function unsealBase(trial: Trial, keys: string[], accept: readonly Acceptable[]): Trial {
  const { base, ...rest } = trial;
  if (!base || !("stored" in base) || !base.stored.private) return trial;
  const { private: _, sealed = "", ...stored } = base.stored;
  const opened = unseal(keys, Buffer.from(sealed, "base64"));
  if (!opened) {
    const fault = `The baseline (${base.source}) is private, and was sealed with other fixtures or another key`;
    if (accept.includes("loosened"))
      return { ...rest, notices: [...trial.notices, `${fault}, so nothing was compared with it.`] };
    throw new HashproofError(
      `${fault}, so nothing can be compared with it. To start again from this run, accept "loosened". ` +
        `To keep comparing when fixtures come and go, set ${KEY_CURE} for every run.`,
    );
  }
  const { digests, pairs = [], hashers }: Sealed = JSON.parse(opened.toString());
  const whole = {
    ...stored,
    gate: [...stored.gate, ...pairs],
    fixtures: stored.fixtures.map((fixture, index) => ({ ...fixture, sha256: digests[index] ?? "" })),
    hashers: mapValues(stored.hashers, (hasher, name) => ({ ...hasher, ...hashers[name] })),
  };
  return { ...trial, base: { ...base, stored: checkResults(whole, base.source) } };
}
