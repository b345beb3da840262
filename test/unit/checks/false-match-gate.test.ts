import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assertRuleFits } from "../../../src/measure/rule.ts";
import { maxDistanceOf, ruleForLength } from "../../../src/metrics/match.ts";
import { renderTerminal } from "../../../src/report/terminal/index.ts";
import { judged, kindsOf, randomBits, wobble } from "../../support/made-up-run.ts";

const withDistinct = (distinct, rest = {}) => judged({ spec: { distinct }, ...rest });
const loosenings = (before, after) =>
  withDistinct(after, { baseline: withDistinct(before) }).failures.filter(({ kind }) => kind === "loosened");

describe("the default limits", () => {
  const sharing = (images) => (fixture) => randomBits(Math.max(fixture, images - 1), 256);

  test("fail three pictures with one hash, name them, and advise no threshold", () => {
    const results = judged({ fixtures: 100, original: sharing(3) });
    expect(results.failures).toMatchObject([
      {
        kind: "distinct",
        message: expect.stringContaining('one hash to 3 different pictures, such as "even/0.jpg", "odd/1.jpg"'),
        examples: { length: 3 },
      },
    ]);
    expect(renderTerminal(results)).not.toMatch(/raise|stricter/i);
  });

  test("count embeddings that point one way as one hash", () => {
    const original = (fixture) =>
      Float32Array.from({ length: 64 }, (_, at) => (fixture + 1) * wobble(Math.max(fixture, 3), at));
    expect(judged({ fixtures: 100, original }).hashers.h.distinct).toMatchObject({
      outcome: "fail",
      sharedHash: { images: 4 },
    });
  });

  test.each([
    ["two pictures", { original: sharing(2) }],
    ["three images of two items", { original: sharing(3), same: [[0, 1]] }],
    ["a spec with its own limit", { original: sharing(3), spec: { distinct: { "max-false-match-rate": 0.01 } } }],
  ])("pass one hash for %s", (_, options) => expect(judged({ fixtures: 100, ...options }).failures).toEqual([]));

  test("fail a rate under 1% that is conclusively above 1 in 1,000", () => {
    // 43 or more of 64 fair bits agree with a chance of 0.41%.
    const hashers = { h: { type: "phash", "max-distance": 21 } };
    expect(judged({ fixtures: 200, spec: { hashers } }).failures).toMatchObject([
      { kind: "distinct", message: expect.stringMatching(/at most 0.1% is expected.*67.2% \(distance 21\)/) },
    ]);
    const distinct = { "max-false-match-rate": 0.01 };
    expect(judged({ fixtures: 200, spec: { hashers, distinct } }).failures).toEqual([]);
  });

  test.each([
    [0.001, 0],
    [0.005, 1],
    [0.01, 1],
    [0.5, 1],
  ])("given up for a limit of %d are loosened %d times", (limit, times) =>
    expect(loosenings({}, { "max-false-match-rate": limit })).toHaveLength(times),
  );

  test.each([{}, { "max-false-match-rate": 0.01 }])(
    "%j is not looser than a gate with only the 1%% rule",
    (distinct) => {
      const baseline = judged();
      baseline.gate = baseline.gate.filter(({ item }) => item !== "conclusive");
      expect(withDistinct(distinct, { baseline }).failures).toEqual([]);
    },
  );
});

describe("a budget of false matches", () => {
  const budget = (limit, queries = 1000) => ({
    "max-false-match-rate": 1,
    scale: { database: 10, queries, "max-false-matches": limit },
  });
  const checkOf = ({ checks }) => checks.find(({ name }) => name === "max-false-matches");
  const oneMatch = { original: (fixture) => randomBits(Math.max(fixture, 1), 256) };

  // One match among 435 pairs is 23 among 10,000 comparisons.
  test.each([
    [22, "fail", /about 23 false matches.*over the budget of 22/],
    [100, "inconclusive", /about \d+ images would settle it/],
    [1000, "pass", /within the budget of 1,000/],
  ])("of %d gives %s", (limit, outcome, detail) => {
    const results = withDistinct(budget(limit), oneMatch);
    expect(checkOf(results)).toMatchObject({ kind: "distinct", outcome, detail: expect.stringMatching(detail) });
    expect(results.status).toBe(outcome === "fail" ? "fail" : "pass");
    expect(results.hashers.h.distinct.advice.target).toBe(limit / 10_000);
  });

  test("is not passed by a single image, nor if it is 0", () => {
    expect(checkOf(withDistinct(budget(1000), { fixtures: 1 })).outcome).toBe("inconclusive");
    expect(checkOf(withDistinct(budget(0))).detail).toContain("no sample can settle it");
  });

  test("comes with the share of uploads that would hit", () => {
    const results = withDistinct(budget(1000), oneMatch);
    const { scale, rateUpperBound } = results.hashers.h.distinct;
    expect(scale.uploadsHit.estimate).toBeCloseTo(1 - (434 / 435) ** 10, 12);
    expect(scale.uploadsHit.high).toBeCloseTo(1 - (1 - rateUpperBound) ** 10, 12);
    expect(renderTerminal(results)).toContain("Of unrelated uploads, about 1 in 44");
  });

  test.each([
    [budget(101), 1],
    [budget(100, 500), 1],
    [{ "max-false-match-rate": 1 }, 2],
    [budget(99), 0],
  ])("changed to %j is loosened %d times", (after, times) =>
    expect(loosenings(budget(100), after)).toHaveLength(times),
  );
});

describe("max-distance", () => {
  const withRule = (rule, baseline) => judged({ spec: { hashers: { h: { type: "phash", ...rule } } }, baseline });

  test("is the distance of its own threshold, and any threshold has the largest distance that it admits", () =>
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 4096 }), fc.nat(), fc.nat(1000), (bits, any, thousandths) => {
        const maxDistance = any % (bits + 1);
        expect(maxDistanceOf(ruleForLength({ maxDistance }, bits), bits)).toBe(maxDistance);
        expect(maxDistanceOf({ threshold: thousandths / 1000 }, bits)).toBe(
          Math.floor(((1000 - thousandths) * bits) / 1000),
        );
      }),
    ));

  test.each([
    [{ threshold: 0.875 }, { "max-distance": 8 }, []],
    [{ "max-distance": 8 }, { threshold: 0.875 }, []],
    [{ threshold: 0.86 }, { "max-distance": 8 }, []],
    [{ "max-distance": 8 }, { threshold: 0.85 }, ["loosened"]],
    [{ threshold: 0.875 }, { "max-distance": 9 }, ["loosened"]],
  ])("from %j to %j fails %j", (before, after, kinds) =>
    expect(kindsOf(withRule(after, withRule(before)))).toEqual(kinds),
  );

  test("is refused for an embedding, and past the hash's length", () => {
    const hasher = { name: "h", rule: { maxDistance: 65 } };
    expect(() => assertRuleFits(hasher, new Float32Array(100))).toThrow('"max-distance" counts bits');
    expect(() => assertRuleFits(hasher, randomBits(0))).toThrow('64 bits, so its "max-distance" cannot be 65');
  });
});

test("the separation counts only gated cases, if there are any", () => {
  const separationOf = (...tests) => {
    const score = (_, id) => (id === "flip" || id.includes("3") ? 0.5 : 0.9);
    const { separation, mean } = judged({ spec: { tests }, score }).hashers.h.distinct;
    return separation + mean;
  };
  const hard = { transform: "flip" };
  expect(separationOf({ transform: "grayscale" }, hard)).toBeCloseTo(0.7);
  expect(separationOf({ transform: "grayscale", expect: { "match-rate": 1 } }, hard)).toBeCloseTo(0.9);
  const curve = { transform: { blur: { sigma: { from: 1, to: 3, steps: 3 } } }, expect: { "holds-to": 2 } };
  expect(separationOf(curve, hard)).toBeCloseTo(0.9);
});
