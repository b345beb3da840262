// A private run's results and snapshot hold no hash of any image in the clear, and can still be a baseline.
import { omit, partition, pick, uniq } from "es-toolkit";
import { type Baseline, noBaseline, type SealedBaseline } from "../baseline/baseline.ts";
import { validateResults } from "../baseline/results-file.ts";
import { storedRunOf } from "../baseline/snapshot/convert.ts";
import type { SnapshotFile } from "../baseline/snapshot/file.ts";
import { formatLine, parseLines, type Snapshot } from "../baseline/snapshot/format.ts";
import type { Acceptable } from "../results/acceptable.ts";
import { HASH_FIELDS, type HasherResult, type Results } from "../results/results.ts";
import { mapValues } from "../support/collections.ts";
import { HashproofError } from "../support/errors.ts";
import { message, textOf } from "../support/message.ts";
import { aliasBaseline } from "./aliases.ts";
import { KEY_ADVICE, keyedDigest, seal, unseal } from "./encryption.ts";
import { sealInParts, unsealParts } from "./sealed-parts.ts";

interface Sealed {
  digests: string[];
  /** The rules for listed pairs, whose digests would confirm a guess at their files' names. */
  pairs?: Results["gate"];
  hashers: Record<string, Partial<HasherResult>>;
  datasets?: Results["datasets"];
}

export function sealResults(results: Results, key: string): Results {
  const sealed: Sealed = {
    digests: results.fixtures.map(({ sha256 }) => sha256),
    pairs: results.gate.filter(({ key }) => key === "pairs"),
    hashers: mapValues(results.hashers, (hasher) => pick(hasher, HASH_FIELDS)),
    datasets: results.datasets,
  };
  return {
    ...results,
    fixtures: results.fixtures.map((fixture) => ({ ...fixture, sha256: "" })),
    hashers: mapValues(results.hashers, (hasher) => ({ ...omit(hasher, HASH_FIELDS), originals: [], samples: [] })),
    gate: results.gate.filter(({ key }) => key !== "pairs"),
    ...(results.datasets && {
      datasets: mapValues(results.datasets, (dataset) => ({
        ...dataset,
        digest: dataset.digest && keyedDigest(key, dataset.digest),
        images: [],
      })),
    }),
    private: true,
    fixturesDigest: keyedDigest(key, uniq(sealed.digests).sort().join()),
    ...sealInParts(sealed, key),
  };
}

/** Each line that holds a hash or the digest of a listed pair is encrypted on its own, so that a diff still counts them. */
export function sealSnapshot({ hash, image, imageHash, rule, ...snapshot }: Snapshot, keys: string[]): Snapshot {
  const [key = "", imagesKey] = keys;
  const sealLine = (kind: string, content: object) =>
    seal(key, Buffer.from(formatLine(kind, content))).toString("base64");
  const [pairs, otherRules] = partition(rule, (each) => each.key === "pairs");
  const sealed = [
    ...hash.map((each) => ({ hasher: each.hasher, fixture: each.fixture, line: sealLine("hash", each) })),
    ...image.map((each) => ({ dataset: each.dataset, line: sealLine("image", each) })),
    ...imageHash.map((each) => ({ hasher: each.hasher, line: sealLine("imageHash", each) })),
    ...pairs.map((each) => ({ hasher: each.hasher!, line: sealLine("rule", each) })),
  ];
  return {
    ...snapshot,
    key: imagesKey ? [{ kind: "secret" }] : [],
    hash: [],
    image: [],
    imageHash: [],
    rule: otherRules,
    sealed,
  };
}

/** Gives nothing if the file is missing, or is sealed and no key fits. */
export function unsealSnapshot({ name, lines: snapshot }: SnapshotFile, keys: string[]): Snapshot | undefined {
  if (!snapshot) return undefined;
  const lines = snapshot.sealed.flatMap(({ line }) => unseal(keys, Buffer.from(line, "base64"))?.toString() ?? []);
  if (lines.length < snapshot.sealed.length) return undefined;
  const opened = parseLines(lines, name);
  const joined = mapValues<unknown[], unknown[]>(snapshot, (own, kind) => [...own, ...opened[kind as keyof Snapshot]]);
  return { ...(joined as Snapshot), sealed: [] };
}

function unsealResults({ private: _, sealed, sealedParts, ...stored }: Results, keys: string[], source: string) {
  const opened = unsealParts<Sealed>({ sealed, sealedParts }, keys, source);
  if (!opened) return undefined;
  const { digests, pairs = [], hashers, datasets } = opened;
  const whole = {
    ...stored,
    ...(datasets && { datasets }),
    gate: [...stored.gate, ...pairs],
    fixtures: stored.fixtures.map((fixture, index) => ({ ...fixture, sha256: digests[index] ?? "" })),
    hashers: mapValues(stored.hashers, (hasher, name) => ({ ...hasher, ...hashers[name] })),
  };
  return validateResults(whole, source);
}

/** Decrypts a private run's baseline. If no key fits, that is an error unless the user accepts starting again. */
export function unsealBaseline(baseline: SealedBaseline, keys: string[], accept: readonly Acceptable[]): Baseline {
  const { content, source, isOwnSnapshot } = baseline;
  const snapshot = "snapshot" in content && unsealSnapshot(content.snapshot, keys);
  const run =
    "results" in content
      ? unsealResults(content.results, keys, textOf(source))
      : snapshot && storedRunOf(snapshot, content.snapshot.name);
  // Its fixtures have the same kind of alias as today's, and a report must not confuse the two.
  if (run) return aliasBaseline({ kind: "stored", source, isOwnSnapshot, run });
  const fault = message`The baseline (${source}) is private, and was sealed with other fixtures or another key`;
  if (isOwnSnapshot || accept.includes("loosened"))
    return noBaseline(message`${fault}, so nothing was compared with it.`);
  throw new HashproofError(
    message`${fault}, so nothing can be compared with it. To start again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${KEY_ADVICE} for every run.`,
  );
}
