import { range, sumBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packBits } from "../../../src/metrics/hamming.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { datasetFigureTexts } from "../../../src/report/datasets.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { judged, kindsOf, wobble } from "../../support/made-up-run.ts";

/** A run on images 0 to `length` - 1 with no fixture. `dataset` and `hasher` are added to the spec's. */
function judgedDataset({ length, labels, dataset = {}, hasher = {}, spec = {}, ...rest }) {
  const datasets = { d: { clusters: ".", ...dataset } };
  return judged({
    spec: {
      tests: [],
      hashers: { h: { type: "phash", threshold: 0.75, ...hasher } },
      datasets,
      distinct: false,
      ...spec,
    },
    fixtures: 0,
    extra: length,
    role: "reference",
    datasets: [{ name: "d", ...labels }],
    ...rest,
  });
}

/** The figures by their definitions, from a list of every pair. */
function bruteForce({ queries, references }, hashOf) {
  const pairs = (queries ?? references).flatMap(({ image: a, label, labels = [label] }) =>
    references
      .filter(({ image: b }) => queries || a < b)
      .map(({ image: b, label: other }) => ({
        a,
        b,
        isTrue: labels.includes(other),
        score: similarity(hashOf(a), hashOf(b)),
      })),
  );
  const [trues, falses] = [true, false].map((wanted) => pairs.filter(({ isTrue }) => isTrue === wanted));
  const ranked = pairs.toSorted((x, y) => y.score - x.score || x.isTrue - y.isTrue);
  const precisions = ranked
    .flatMap(({ isTrue }, rank) => (isTrue ? rank + 1 : []))
    .map((rank, found) => (found + 1) / rank);
  const isFirst = (image, score) => falses.every((other) => ![other.a, other.b].includes(image) || other.score < score);
  return {
    truePairs: trues.length,
    falsePairs: falses.length,
    falseMatches: falses.filter(({ score }) => score >= 0.75).length,
    recall: trues.filter(({ score }) => score >= 0.75).length / trues.length,
    averagePrecision: sumBy(precisions, Number) / trues.length,
    recallAtPrecision: (precisions.findLastIndex((precision) => precision >= 0.9) + 1) / trues.length,
    recallAtRank1:
      sumBy(trues, ({ a, b, score }) => (isFirst(a, score) + isFirst(queries ? a : b, score)) / 2) / trues.length,
  };
}

test("the figures equal a count over every pair, for bits with many ties and for embeddings", () => {
  const picks = fc.array(fc.uniqueArray(fc.nat(24), { maxLength: 2 }), { minLength: 4, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(picks, fc.boolean(), fc.boolean(), fc.nat(), (picked, hasQueries, embeds, seed) => {
      const pictures = [...range(25), ...picked.map(([first], at) => first ?? 100 + at)];
      const labels = hasQueries
        ? {
            references: range(25).map((image) => ({ image, label: image })),
            queries: picked.map((own, at) => ({ image: 25 + at, labels: own })),
          }
        : { references: pictures.map((label, image) => ({ image, label })) };
      const latentOf = (image, at) => wobble(seed, pictures[image], at) + 0.7 * wobble(seed, "noise", image, at);
      // Vectors of sixteen signs have exact cosines, whichever way they are summed.
      const hashes = pictures.map((_, image) =>
        embeds
          ? Float32Array.from(range(16), (at) => Math.sign(latentOf(image, at)) || 1)
          : packBits(12, (at) => latentOf(image, at) > 0),
      );
      const expected = bruteForce(labels, (image) => hashes[image]);
      fc.pre(expected.truePairs > 0);
      const { d } = judgedDataset({ length: pictures.length, labels, original: (image) => hashes[image] }).hashers.h
        .datasets;
      for (const [figure, value] of Object.entries(expected)) expect(d[figure], figure).toBeCloseTo(value, 12);
      for (const [figure, { low, high }] of Object.entries(d.intervals))
        expect(0 <= low && low <= d[figure] && d[figure] <= high && high <= 1, figure).toBe(true);
    }),
    { numRuns: 16, seed: 18 },
  );
});

describe("against a baseline", () => {
  const PICTURES = 40;
  const labelsOf = (pictures) => ({
    references: range(PICTURES).map((image) => ({ image, label: image })),
    queries: range(pictures).map((picture) => ({ image: PICTURES + picture, labels: [picture] })),
  });
  /** Each hash is its picture's, with the bits flipped that `flips(image)` picks. */
  const runOf = (flips, options = {}) =>
    judgedDataset({
      length: 2 * PICTURES,
      labels: labelsOf(PICTURES),
      original: (image) => packBits(64, (bit) => wobble(image % PICTURES, bit) > 0 !== flips(image, bit)),
      ...options,
    });
  const inQueries =
    (bits, from = 0) =>
    (image, bit) =>
      image >= PICTURES && bit >= from && bit < from + bits;
  const compatible = (value, rest) => ({ regression: { compatible: value }, ...rest });
  const verdictOf = (before, after, spec = compatible(false)) =>
    runOf(after, { spec, baseline: runOf(before, { spec }) });

  test("other hashes that are as good pass, unless they must be exact", () => {
    const equal = verdictOf(inQueries(8), inQueries(8, 8), compatible(0.99));
    expect(kindsOf(equal)).toEqual([]);
    // Clopper and Pearson's lower bound for 40 of 40.
    expect(equal.hashers.h.datasets.d.intervals.averagePrecision.low).toBeCloseTo(0.025 ** (1 / 40), 9);
    expect(renderMarkdown(equal)).toContain("is about as good on real copies");
    expect(kindsOf(verdictOf(inQueries(8), inQueries(8, 8), {}))).toEqual(["compatibility"]);
  });

  test("losing half of the copies is a regression, and losing five is not conclusive", () => {
    const losing = (lost) => (image, bit) => inQueries(image < PICTURES + lost ? 17 : 8)(image, bit);
    expect(kindsOf(verdictOf(inQueries(8), losing(20)))).toEqual(["regression"]);
    expect(renderMarkdown(verdictOf(inQueries(8), losing(5)))).toMatch(
      /^## ❔.*\n\n.*may be worse.*87\.5% of the copies/,
    );
    expect(renderMarkdown(verdictOf(losing(20), inQueries(8)))).toContain("`h` is better");
  });

  test("new queries that miss the old references are incompatible, though each image matches its old hash", () => {
    const shifted = (image, bit) => inQueries(8)(image, bit) || bit >= 52;
    const results = verdictOf(inQueries(8), shifted, compatible(0.99));
    expect(kindsOf(results)).toEqual(["compatibility"]);
    expect(results.datasetComparisons).toMatchObject([{ storedRecall: 0, compatibility: { drifted: 0 } }]);
  });

  test("unrelated images that come to match fail on separation", () => {
    const stuck = (image, bit) => bit < 36 && wobble(image % PICTURES, bit) > 0;
    const spec = compatible(false, { distinct: { "max-false-match-rate": 1 } });
    expect(kindsOf(verdictOf(inQueries(0), stuck, spec))).toEqual(["separation"]);
  });

  const limit = (value) => ({ dataset: { expect: { "min-recall": value } } });
  const relabelled = labelsOf(PICTURES);
  relabelled.queries[0].labels.push(1);
  test.each([
    ["a lower limit", limit(0.5), '"datasets.d.expect.min-recall" for "h" went from 0.9 to 0.5'],
    ["fewer queries", { labels: labelsOf(37) }, '3 images of the dataset "d" removed'],
    ["one more true pair", { labels: relabelled }, "as the copies of 1 image"],
    [
      "another name",
      { spec: { datasets: { e: { clusters: "." } } }, datasets: [{ name: "e", ...labelsOf(PICTURES) }] },
      '"d" was removed',
    ],
  ])("%s loosens the gate", (_, change, text) => {
    const { failures } = runOf(inQueries(8), { ...limit(0.9), ...change, baseline: runOf(inQueries(8), limit(0.9)) });
    expect(failures).toMatchObject([{ kind: "loosened", message: expect.stringContaining(text) }]);
  });
});

test.each([
  [7e-14, "a rate below 1 in 20"],
  [0.001, "1 in 1,000 to 1 in 20"],
])("a false-match rate's lower bound of %f reads as %s", (low, expected) => {
  const figures = ["recall", "averagePrecision", "recallAtPrecision", "recallAtRank1", "falseMatchRate"];
  const intervals = Object.fromEntries(figures.map((figure) => [figure, { low, high: 0.05 }]));
  expect(datasetFigureTexts({ intervals, falseMatches: 2, falsePairs: 380 }).at(-1).interval).toBe(expected);
});
