// Results from made-up hashes and scores, with no image.

import { createHash } from "node:crypto";
import { memoize } from "es-toolkit";
import { noBaseline } from "../../src/baseline/baseline.ts";
import { checkCounts } from "../../src/commands/steps/check.ts";
import { groupItems } from "../../src/dataset/groups.ts";
import { countsOf, pairTasks } from "../../src/measure/counts.ts";
import { packBits } from "../../src/metrics/hamming.ts";
import { similarity } from "../../src/metrics/hash.ts";
import { countPairs } from "../../src/metrics/pairs.ts";
import { parseSpec } from "../../src/spec/spec.ts";

export function randomBits(seed, bits = 64) {
  const bytes = createHash("shake256", { outputLength: bits }).update(`${seed}`).digest();
  return packBits(bits, (index) => bytes[index] & 1);
}

export function randomEmbedding(seed, length) {
  const bytes = createHash("shake256", { outputLength: 4 * length })
    .update(`${seed}`)
    .digest();
  return Float32Array.from({ length }, (_, index) => bytes.readInt32LE(4 * index) / 2 ** 31);
}

/** A spec for `judged` whose hashers may give embeddings. */
export const embeddingsSpec = (...names) => ({
  hashers: Object.fromEntries(names.map((name) => [name, { type: "command", command: ["x"], threshold: 0.9 }])),
});

/** A repeatable number from -1 to 1. */
export const wobble = (...keys) => createHash("sha256").update(keys.join()).digest().readInt16LE() / 32_768;

export const TESTS = [{ transform: { jpeg: { quality: [90, 60, 30] } } }];

const specFrom = memoize((text) => parseSpec(text, "hashproof.yml"));

/** `original(fixture, hasher)` is a hash; `score(fixture, caseId, hasher)` is a copy's similarity, unless `copy` gives its hash. */
export function judged({
  spec = {},
  fixtures = 30,
  original = (fixture) => randomBits(fixture),
  score = () => 0.95,
  copy,
  signature = () => "",
  baseline,
  accept = [],
  same = [],
  pairs = [],
  extra = 0,
  role = "extra",
  datasets,
  fingerprint = "print",
  timings,
} = {}) {
  const parsed = specFrom(
    JSON.stringify({ fixtures: ".", hashers: { h: { type: "phash" } }, tests: TESTS, ...spec }, null, 1),
  );
  const ids = [...new Set(parsed.cases.map(({ id }) => id))];
  const images = Array.isArray(fixtures) ? fixtures : [...new Array(fixtures + extra).keys()];
  const items = images.map((fixture, id) => ({
    id,
    role: id >= images.length - extra ? role : "fixture",
    path: `${fixture % 2 ? "odd" : "even"}/${id}.jpg`,
    category: fixture % 2 ? "odd" : "even",
    sha256: `content ${fixture}`,
    pixels: `pixels ${fixture}`,
    unchangedBy: [],
  }));
  const copiesOf = (fixture, name) => {
    const copies = ids.map((id) => copy(fixture, id, name));
    return { copies, similarities: copies.map((each) => similarity(original(fixture, name), each)) };
  };
  const hashesOf = (fixture, name) => ({
    original: original(fixture, name),
    ...(copy ? copiesOf(fixture, name) : { similarities: ids.map((id) => score(fixture, id, name)) }),
  });
  const measurement = {
    items,
    timings,
    cases: ids.map((id) => ({ id, signature: signature(id) })),
    hashers: parsed.hashers.map((hasher) => ({
      ...hasher,
      fingerprint,
      hashes: new Map(images.map((fixture, id) => [id, hashesOf(fixture, hasher.name)])),
    })),
  };
  const stored = baseline && { kind: "stored", run: JSON.parse(JSON.stringify(baseline)), source: ["the test's"] };
  const grouping = groupItems(items, same);
  const counts = countsOf(measurement, grouping, pairTasks(measurement, grouping).map(countPairs), datasets);
  const plan = { spec: parsed, relations: { same, pairs, datasets }, notices: [] };
  return checkCounts(plan, stored ?? noBaseline(), counts, { accept, keys: [] });
}

export const kindsOf = ({ failures }) => [...new Set(failures.map(({ kind }) => kind))].sort();
