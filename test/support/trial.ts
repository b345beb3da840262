// Runs that are judged from made-up hashes, with no image.

import { createHash } from "node:crypto";
import { judge } from "../../src/checks/evaluate.ts";
import { populationOf } from "../../src/dataset/groups.ts";
import { pairTasks } from "../../src/measure/all-pairs.ts";
import { assemble } from "../../src/measure/pair-counts.ts";
import { packBits } from "../../src/metrics/hash.ts";
import { countPairs } from "../../src/metrics/pairs.ts";
import { parseSpec } from "../../src/spec/spec.ts";

export function randomBits(seed, bits = 64) {
  const bytes = createHash("shake256", { outputLength: bits }).update(`${seed}`).digest();
  return packBits(bits, (index) => bytes[index] & 1);
}

/** A repeatable number from -1 to 1. */
export const wobble = (...keys) => createHash("sha256").update(keys.join()).digest().readInt16LE() / 32_768;

export const TESTS = [{ transform: { jpeg: { quality: [90, 60, 30] } } }];

/** `original(fixture, hasher)` is a hash; `score(fixture, caseId, hasher)` is a copy's similarity. */
export function judged({
  spec = {},
  fixtures = 30,
  original = (fixture) => randomBits(fixture),
  score = () => 0.95,
  signature = () => "",
  baseline,
  accept,
  same = [],
  pairs = [],
  extra = 0,
  fingerprint = "print",
} = {}) {
  const parsed = parseSpec(
    JSON.stringify({ fixtures: ".", hashers: { h: { type: "phash" } }, tests: TESTS, ...spec }, null, 1),
    "hashproof.yml",
  );
  const ids = [...new Set(parsed.cases.map(({ id }) => id))];
  const images = Array.isArray(fixtures) ? fixtures : [...new Array(fixtures + extra).keys()];
  const rows = images.map((fixture, index) => ({
    unchanged: [],
    ...(index >= images.length - extra && { role: "extra" }),
    path: `${fixture % 2 ? "odd" : "even"}/${index}.jpg`,
    category: fixture % 2 ? "odd" : "even",
    sha256: `content ${fixture}`,
    pixels: `pixels ${fixture}`,
    hashers: parsed.hashers.map(({ name }) => ({
      original: original(fixture, name),
      similarities: ids.map((id) => score(fixture, id, name)),
    })),
  }));
  const measured = {
    hashers: parsed.hashers.map(() => ({ fingerprint })),
    cases: ids.map((id) => ({ id, signature: signature(id) })),
    rows,
  };
  const base = baseline && { stored: JSON.parse(JSON.stringify(baseline)), source: "the test's" };
  const population = populationOf(rows, same);
  const counts = pairTasks(
    rows,
    population,
    parsed.hashers.map(({ threshold }) => threshold),
  ).map(countPairs);
  return judge(
    { spec: parsed, base, relations: { same, pairs }, notices: [] },
    assemble(measured, population, counts),
    accept,
  );
}

export const kindsOf = ({ failures }) => [...new Set(failures.map(({ kind }) => kind))].sort();
