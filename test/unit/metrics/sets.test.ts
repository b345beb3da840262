import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOfHash } from "../../../src/checks/figures/size.ts";
import { combineScores } from "../../../src/metrics/combination.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { scanScores } from "../../../src/metrics/pairs.ts";
import { setOf } from "../../../src/metrics/sets.ts";
import { decodeHashes, encodeHashes } from "../../../src/metrics/stored.ts";
import { tallyOf } from "../../../src/results/histogram.ts";

const hex = fc.nat(0xffff).map((value) => value.toString(16).padStart(4, "0"));
const plain = hex.map((own) => ({ bits: 16, hex: own }));
const turned = fc.tuple(hex, hex, hex).map(([own, ...orientations]) => ({ bits: 16, hex: own, orientations }));
// Whole axes, so that float32 and float64 agree on every cosine.
const embedding = fc
  .constantFrom([1, 0, 0], [0, 2, 0], [-1, 0, 0], [0, 0, 0], [3, 4, 0])
  .map((values) => Float32Array.from(values));
const setsOf = (member, metric, length) =>
  fc
    .array(member, { maxLength: 5 })
    .map((members) => (members.length > 0 ? setOf(members) : { members, metric, length }));
const [bitSets, turnedSets, embeddingSets] = [
  setsOf(plain, "hamming", 16),
  setsOf(turned, "hamming", 16),
  setsOf(embedding, "cosine", 3),
];
const combinations = ["any", "all"].map((mode) =>
  fc.tuple(turnedSets, embeddingSets).map((parts) => ({ rule: { mode, thresholds: [0.6875, 0.6] }, parts })),
);
const lists = fc.oneof(
  ...[bitSets, turnedSets, embeddingSets, ...combinations].map((hash) =>
    fc.array(hash, { minLength: 2, maxLength: 8 }),
  ),
);

test("the best pair counts, a turned hash meets only upright ones, and a declined image scores 0", () => {
  const score = (a, b) =>
    1 - (Number.parseInt(a, 16) ^ Number.parseInt(b, 16)).toString(2).replaceAll("0", "").length / 16;
  fc.assert(
    fc.property(fc.array(turned, { maxLength: 3 }), fc.array(turned, { maxLength: 3 }), (a, b) => {
      const oneWay = (some, others) =>
        some.flatMap((x) => others.flatMap((y) => [x.hex, ...x.orientations].map((each) => score(each, y.hex))));
      expect(similarity(setOf(a), setOf(b))).toBe(Math.max(0, ...oneWay(a, b), ...oneWay(b, a)));
    }),
  );
});

test("a scan gives each pair the score that it has alone, and stored hashes come back as they were", () =>
  fc.assert(
    fc.property(lists, fc.boolean(), (references, hasQueries) => {
      const queries = hasQueries ? references.slice(1) : undefined;
      const expected = (queries ?? references).flatMap((query, a) =>
        references.flatMap((reference, b) => (queries || b > a ? [[a, b, similarity(query, reference) + 0]] : [])),
      );
      const seen = [];
      const histogram = scanScores({
        references,
        queries,
        floor: () => -1,
        onScore: (a, b, score) => seen.push([a, b, score + 0]),
      });
      expect(seen).toEqual(expected);
      expect(histogram).toEqual(tallyOf(expected.map(([, , score]) => score)));
      expect(decodeHashes(JSON.parse(JSON.stringify(encodeHashes(references))))).toEqual(references);
    }),
    { numRuns: 60 },
  ));

test("a combination matches exactly when any, or all, of its members do", () => {
  const share = fc.oneof(
    fc.nat(256).map((steps) => steps / 256),
    fc.double({ min: 0, max: 1, noNaN: true }),
  );
  const threshold = share.filter((value) => value > 0.0001);
  fc.assert(
    fc.property(fc.array(fc.tuple(threshold, share, fc.boolean()), { minLength: 2, maxLength: 4 }), (members) => {
      const thresholds = members.map(([own]) => own);
      const scores = members.map(([own, score, isOnIt]) => (isOnIt ? own : score));
      const matches = scores.map((score, at) => score >= thresholds[at]);
      expect(combineScores({ mode: "any", thresholds }, scores) >= thresholds[0]).toBe(matches.some(Boolean));
      expect(combineScores({ mode: "all", thresholds }, scores) >= thresholds[0]).toBe(matches.every(Boolean));
    }),
    { numRuns: 1000 },
  );
});

test("the size of a combination's hash is the sum of its members', whatever they declined", () => {
  const [one, none] = [
    { bits: 16, hex: "abcd" },
    { members: [], metric: "hamming", length: 16 },
  ];
  const combined = (first) => ({
    rule: { mode: "any", thresholds: [0.9, 0.9] },
    parts: [first, Float32Array.of(1, 2, 3)],
  });
  expect(bytesOfHash(encodeHashes([combined({ members: [one, one] }), combined(none)]))).toBe(2 * 2 + 3 * 4);
});
