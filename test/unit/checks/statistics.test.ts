import fc from "fast-check";
import { expect, test } from "vitest";
import { advise } from "../../../src/checks/figures/advice.ts";
import { falseMatchBounds, imagesFor, pairsToBound } from "../../../src/checks/figures/interval.ts";
import { rank } from "../../../src/checks/figures/roc.ts";
import { chanceOfFlag } from "../../../src/checks/figures/scale.ts";
import { countFrom, tallyOf } from "../../../src/results/histogram.ts";
import { readJson } from "../../support/workspace.ts";

const golden = readJson("test/golden/metrics.json");
const among = (images, matches = []) =>
  falseMatchBounds(Array.from({ length: images }, (_, image) => ({ matches: matches[image] ?? 0, pairs: images - 1 })));

test.each(golden.rankings)(
  "the metrics equal scikit-learn's (%#)",
  ({ copies, pairs, images, expected, recallAtRate }) => {
    const ranking = rank(tallyOf(copies), tallyOf(pairs), images, 0.8);
    for (const [key, value] of Object.entries(expected)) expect(ranking[key], key).toBeCloseTo(value, 10);
    expect(advise(tallyOf(pairs), [{ id: "", similarities: copies }], 0.05, 100_000).recall).toBeCloseTo(
      recallAtRate,
      10,
    );
  },
);

test.each(golden.flags)(
  "the chance of a flag equals SciPy's binomial tail (%#)",
  (rate, database, uploads, after, expected) => {
    expect(chanceOfFlag(rate, database, uploads, after) / expected).toBeCloseTo(1, 6);
  },
);

test("the threshold for recall, as printed, is the loosest within the target", () => {
  const scores = fc
    .integer({ min: 8, max: 2000 })
    .chain((bits) => fc.tuple(fc.constant(bits), fc.array(fc.nat(bits - 1), { minLength: 1, maxLength: 200 })));
  fc.assert(
    fc.property(scores, fc.nat(99), ([bits, agreeing], hundredths) => {
      const pairs = tallyOf(agreeing.map((count) => count / bits));
      const { measuredAt: threshold } = advise(pairs, [], hundredths / 100, bits ?? 100_000);
      const rateAt = (value) => countFrom(pairs, value) / agreeing.length;
      expect(String(threshold).length).toBeLessThanOrEqual(6);
      expect(rateAt(threshold)).toBeLessThanOrEqual(hundredths / 100);
      expect(rateAt(threshold - 1.0000001 / bits)).toBeGreaterThan(hundredths / 100);
    }),
    { numRuns: 300 },
  );
});

test.each(Object.entries(golden.noMatchAmong))(
  "no match among %s images is SciPy's bound for half the pairs",
  (images, bound) => {
    expect(among(+images)).toEqual({ low: 0, high: expect.closeTo(bound, 9) });
  },
);

test("the images that are said to settle a rate do settle it", () => {
  for (const rate of [1e-2, 1e-4, 1e-6]) {
    const images = imagesFor(pairsToBound(rate));
    expect(among(images).high).toBeLessThanOrEqual(rate);
    expect(among(Math.floor(images * 0.9)).high).toBeGreaterThan(rate);
  }
});

test("matches that share an image say less than as many that do not", () => {
  const [star, apart] = [among(30, [6, 1, 1, 1, 1, 1, 1]), among(30, new Array(12).fill(1))];
  expect([star.low, apart.low, 6 / 435, apart.high, star.high]).toSatisfy((values) =>
    values.every((value, index) => index === 0 || value > values[index - 1]),
  );
});
