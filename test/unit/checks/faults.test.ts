// Faults that a plain significance test would let through, and harmless changes that a plain tolerance would stop.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packBits } from "../../../src/metrics/hamming.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { reportOf } from "../../../src/report/report.ts";
import { bitsOf } from "../../../src/support/bits.ts";
import { judged, kindsOf, randomBits, wobble } from "../../support/made-up-run.ts";

const qualities = (length) => [{ transform: { jpeg: { quality: Array.from({ length }, (_, at) => 100 - at) } } }];
const vector = (seed, length = 64) => Float32Array.from({ length }, (_, index) => wobble(seed, index));
const flipped = (hash, isFlipped) => {
  const bits = bitsOf(hash);
  return packBits(hash.bits, (index) => Boolean(bits[index]) !== isFlipped(index));
};

const KINDS = {
  bits: { original: (fixture) => randomBits(fixture, 256), unrelated: 0.5 },
  embeddings: { original: (fixture) => vector(fixture), unrelated: 0 },
};

describe.each(Object.keys(KINDS))("with %s", (kind) => {
  const { original, unrelated } = KINDS[kind];
  const spec = (cases) => ({ hashers: { h: { type: "phash", threshold: 0.85 } }, tests: qualities(cases) });
  const noisy = (seed, level) => (fixture, id) => level + 0.04 * wobble(seed, fixture, id);
  const changed = (fixtures, cases, before, score) => {
    const common = { spec: spec(cases), fixtures, original };
    return judged({ ...common, score, baseline: judged({ ...common, score: before }) });
  };

  test("one copy that falls from a clear match to the level of an unrelated image fails, with 2 to 40 fixtures", () =>
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (fixtures, seed) => {
        const isLost = (fixture, id) => fixture === seed % fixtures && id === "jpeg(quality=99)";
        const score = (fixture, id) => (isLost(fixture, id) ? unrelated : noisy(seed, 0.95)(fixture, id));
        const { failures } = changed(fixtures, 5, noisy(seed, 0.95), score);
        expect(failures.find((failure) => failure.case === "jpeg(quality=99)").message).toContain("an unrelated image");
      }),
      { numRuns: 15 },
    ));

  test("a case that recovers as many copies as it loses has not got worse", () => {
    const missing = (lost) => (fixture) => (fixture === lost ? unrelated : 0.95);
    expect(changed(30, 1, missing(0), missing(1)).failures).toEqual([]);
  });

  test("7 of 30 images that stop matching any copy fail, though they stay above unrelated ones", () => {
    const score = (fixture, id) => noisy(2, fixture < 7 ? 0.76 : 0.95)(fixture, id);
    expect(kindsOf(changed(30, 12, noisy(1, 0.95), score))).toContain("regression");
  });

  test("with 10 fixtures and 100 noisy cases, one case that falls from 80% to 10% fails", () => {
    const run = (seed, matching) => (fixture, id) =>
      id === "jpeg(quality=50)" ? (fixture < matching ? 0.9 : 0.8) : noisy(seed, 0.88)(fixture, id);
    expect(changed(10, 100, run(1, 8), run(2, 1)).failures).toMatchObject([{ case: "jpeg(quality=50)" }]);
  });

  test.each([3, 5, 9])("noise on %i fixtures fails at most 4 of 40 runs", (fixtures) => {
    const runs = Array.from({ length: 40 }, (_, seed) =>
      changed(fixtures, 12, noisy(seed, 0.88), noisy(-1 - seed, 0.88)),
    );
    expect(runs.filter(({ status }) => status === "fail").length).toBeLessThanOrEqual(4);
  });
});

describe("compatibility", () => {
  const original = (fixture) => randomBits(fixture, 256);
  const moved = (hash, from, to) => flipped(hash, (index) => index >= from && index < to);
  const spec = (compatible) => ({
    hashers: { h: { type: "pdq" } },
    regression: { compatible },
    tests: [{ transform: "flip" }, { transform: "grayscale" }],
  });
  const before = { original, copy: (fixture, id) => moved(original(fixture), 0, id === "flip" ? 20 : 2) };
  const after = (compatible, change, fixtures = 30) =>
    judged({
      spec: spec(compatible),
      fixtures,
      ...before,
      ...change,
      baseline: judged({ spec: spec(compatible), fixtures, ...before }),
    });

  test("fails where new copies miss the stored hashes, although the originals still match theirs", () => {
    // Every hash moves by 20 other bits. That is within PDQ's 31, but a flipped copy is then 40 from the stored hash.
    const results = after(0.99, {
      original: (fixture) => moved(original(fixture), 100, 120),
      copy: (fixture, id) => moved(before.copy(fixture, id), 100, 120),
    });
    expect(results.comparisons[0].compatibility).toMatchObject({
      drifted: 0,
      lookups: [
        { before: 1, after: 0.5 },
        { case: "flip", before: 1, after: 0 },
      ],
    });
    expect(results.failures).toMatchObject([
      { kind: "compatibility", message: expect.stringContaining('After "flip"') },
    ]);
    expect(renderMarkdown(results)).toContain("all still match their old hash, but fewer edited copies do");
  });

  test("is not blamed for copies that a re-index would not bring back", () => {
    const copy = (fixture, id) => moved(original(fixture), 0, id === "flip" ? 60 : 2);
    expect(kindsOf(after(0.99, { copy }))).toEqual(["regression"]);
  });

  test.each([
    ["closer to its original", 0, (fixture) => original(fixture)],
    ["at the same distance", 0, (fixture) => moved(original(fixture), 50, 70)],
    ["of a fixture whose copies' hashes the results do not keep", 1, (fixture) => original(fixture)],
  ])("`exact` fails for one copy's hash that changed, %s", (_, changed, hash) => {
    const copy = (fixture, id) => (fixture === changed && id === "flip" ? hash(fixture) : before.copy(fixture, id));
    const results = after("exact", { copy }, 40);
    expect(results.failures).toMatchObject([{ kind: "compatibility", examples: [{ case: "flip" }] }]);
    expect(renderMarkdown(results)).toContain("none of 40 hashes changed, but those of 1 edited copy did");
    expect(after("exact", {}, 40).failures).toEqual([]);
  });
});

describe("a lower threshold", () => {
  const spec = (threshold) => ({ hashers: { h: { type: "phash", threshold } }, regression: { compatible: false } });
  const lowered = (threshold, original) =>
    kindsOf(
      judged({
        spec: spec(threshold),
        original,
        baseline: judged({ spec: spec(0.9), original: (each) => vector(each) }),
      }),
    );

  test("is free for another model, unless false matches rise", () => {
    expect(lowered(0.7, (fixture) => vector(`other ${fixture}`))).toEqual([]);
    expect(lowered(0.7, (fixture) => vector(fixture, 128))).toEqual([]);
    expect(lowered(0.7, (fixture) => vector(`other ${fixture || 1}`))).toEqual(["loosened"]);
  });

  test("cannot hide hashes that no longer match their stored ones at the old threshold", () => {
    const strict = (threshold) => ({ hashers: spec(threshold).hashers });
    const skewed = (fixture) => vector(fixture).map((value, index) => value + 0.6 * wobble("skew", fixture, index));
    const baseline = judged({ spec: strict(0.95), fixtures: 5, original: (each) => vector(each) });
    const at = (threshold) => kindsOf(judged({ spec: strict(threshold), fixtures: 5, original: skewed, baseline }));
    expect([at(0.95), at(0.7)]).toEqual([["compatibility"], ["loosened"]]);
  });

  test("is no lower if it admits the same distances in bits", () => {
    const run = (rule, baseline) => judged({ spec: { hashers: { h: { type: "phash", ...rule } } }, baseline });
    const before = run({ "max-distance": 8 });
    expect([0.86, 0.85].map((threshold) => kindsOf(run({ threshold }, before)))).toEqual([[], ["loosened"]]);
  });

  test("loosens the gate for the same model with other rounding", () => {
    expect(lowered(0.7, (fixture) => vector(fixture).map((value) => Math.round(value * 100) / 100))).toEqual([
      "loosened",
    ]);
  });
});

describe("the headline", () => {
  test("says that robustness was not checked without an `expect` or a baseline", () => {
    expect(renderMarkdown(judged())).toMatch(/^## ➖ hashproof: robustness was not checked/);
    expect(reportOf(judged({ baseline: judged() })).verdict.outcome).toBe("pass");
  });

  test("gives a large fall that may be chance, and a number of fixtures with which the same fall fails", () => {
    const spec = { tests: [{ transform: "flip" }] };
    const run = (fixtures) => {
      const score = (fixture) => (fixture % 5 === 0 ? 0.75 : 0.78);
      return judged({ spec, fixtures, score, baseline: judged({ spec, fixtures, score: () => 0.78 }) });
    };
    const { outcome, headline } = reportOf(run(10)).verdict;
    const [, needed] = /match rate went from 100.0% to 80.0%, which about (\d+) images would settle$/.exec(headline);
    expect([outcome, run(Number(needed)).status]).toEqual(["inconclusive", "fail"]);
  });
});
