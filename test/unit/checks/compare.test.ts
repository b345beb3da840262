import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { signTest, tTest } from "../../../src/checks/compare/significance.ts";
import { packBits } from "../../../src/metrics/hamming.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { viewOf } from "../../../src/report/html/build-view.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { judged, kindsOf, randomBits, TESTS, wobble } from "../../support/made-up-run.ts";
import { readJson } from "../../support/workspace.ts";

const WORST = "jpeg(quality=30)";
const noisy =
  (seed, drop = () => 0) =>
  (fixture, id) =>
    0.93 + 0.03 * wobble(seed, fixture, id) - drop(fixture, id);
const baseline = judged({ score: noisy(1) });

test("the paired tests equal SciPy's", () => {
  for (const { differences, t, sign } of readJson("test/golden/metrics.json").paired) {
    expect(tTest(differences)).toBeCloseTo(t, 10);
    expect(signTest(differences.map(Math.sign))).toBeCloseTo(sign, 10);
  }
});

describe("regression", () => {
  test("the same results pass, in whatever order and under whatever names the fixtures come", () =>
    fc.assert(
      fc.property(fc.shuffledSubarray([...new Array(30).keys()], { minLength: 30 }), (fixtures) => {
        const { failures, comparisons } = judged({ fixtures, score: noisy(1), baseline });
        expect(failures).toEqual([]);
        expect(
          comparisons[0].cases.flatMap(({ changes }) => changes).every(({ before, after }) => before === after),
        ).toBe(true);
      }),
      { numRuns: 10 },
    ));

  test("a real fall in one case fails that case alone", () => {
    const { failures } = judged({ score: noisy(2, (_, id) => (id === WORST ? 0.05 : 0)), baseline });
    expect(failures).toMatchObject([{ kind: "regression", hasher: "h", case: WORST }]);
  });

  test("is shown by the fixtures that lost the most, not by those that were always weak", () => {
    const weak = (fixture) => (fixture < 5 ? 0.4 : 0.95);
    const loss = (fixture, id) => (id !== WORST ? 0 : ({ 11: 0.3, 20: 0.15, 7: 0.12 }[fixture] ?? 0.08));
    const results = judged({
      score: (fixture, id) => weak(fixture) - loss(fixture, id),
      baseline: judged({ score: weak }),
    });
    expect(results.failures.map((failure) => failure.case)).toEqual([undefined, WORST]);
    for (const { message } of results.failures)
      expect(message).toContain('Most of all for "odd/11.jpg", "even/20.jpg", "odd/7.jpg".');
    for (const { evidence } of viewOf(results).findings[0].failures) {
      expect(evidence[0]).toMatchObject({
        images: [{ path: "odd/11.jpg" }, { path: "odd/11.jpg", case: WORST }],
        before: 0.95,
        similarity: expect.closeTo(0.65),
      });
    }
  });

  test("a sure fall within the tolerance passes, and fails under a tighter one", () => {
    const score = noisy(1, () => 0.015);
    expect(judged({ score, baseline }).failures).toEqual([]);
    const { failures } = judged({ score, baseline, spec: { regression: { tolerance: 0.01 } } });
    expect(failures.map((failure) => failure.case)).toEqual([undefined, "jpeg(quality=90)", "jpeg(quality=60)", WORST]);
  });

  test("a fall past the tolerance that may be noise passes, but not with too few fixtures to tell", () => {
    const score = noisy(1, (fixture, id) => (id === WORST && fixture === 0 ? 0.22 : 0));
    const many = judged({ score, baseline });
    expect(many.failures).toEqual([]);
    expect(many.comparisons[0].cases[2].changes[1].verdict).toBe("unclear");
    const few = judged({ fixtures: 2, score, baseline: judged({ fixtures: 2, score: noisy(1) }) });
    expect(kindsOf(few)).toEqual(["regression"]);
    expect(renderMarkdown(few)).toContain("the tolerance alone decides");
  });

  test("a match rate can fall while the mean stays", () => {
    const spec = { hashers: { h: { type: "phash", threshold: 0.9 } } };
    const { failures } = judged({ spec, score: () => 0.895, baseline: judged({ spec, score: () => 0.905 }) });
    expect(failures[0].message).toContain("the match rate fell from 100.0% to 0.0%");
  });

  test("for an edit that must change the hash, the rise is the regression", () => {
    const spec = { tests: [{ transform: "flip", expect: { "max-similarity": 0.75 } }] };
    const before = judged({ spec, score: () => 0.6 });
    expect(kindsOf(judged({ spec, score: () => 0.5, baseline: before }))).toEqual([]);
    expect(judged({ spec, score: (fixture) => (fixture === 4 ? 0.74 : 0.7), baseline: before }).failures).toMatchObject(
      [{ kind: "regression", examples: [{ path: "even/4.jpg" }, {}, {}] }],
    );
  });

  test("all tests of a run share 5%, and an unchanged hasher takes none of it", () => {
    const spec = { hashers: { a: { type: "phash" }, b: { type: "phash" }, same: { type: "phash" } } };
    const score = (seed) => (fixture, id, name) => noisy(name === "same" ? 0 : name + seed)(fixture, id);
    const { comparisons } = judged({ spec, score: score(2), baseline: judged({ spec, score: score(1) }) });
    const spent = comparisons.map(({ cases, overall, separation }) =>
      [...cases.flatMap(({ changes }) => changes), ...overall, separation].reduce((sum, { alpha }) => sum + alpha, 0),
    );
    expect(spent).toEqual([expect.closeTo(0.025, 9), expect.closeTo(0.025, 9), 0]);
  });
});

test("a max-similarity cannot turn a fall into an improvement unnoticed", () => {
  const spec = (limit) => ({ tests: [{ transform: "flip", expect: limit && { "max-similarity": limit } }] });
  const before = judged({ spec: spec(), score: () => 0.76 });
  expect(kindsOf(judged({ spec: spec(0.99), score: () => 0.58, baseline: before }))).toEqual(["regression"]);
  expect(judged({ spec: spec(0.6), score: () => 0.58, baseline: before }).failures).toMatchObject([
    { kind: "loosened", message: expect.stringContaining("no longer meant to match") },
  ]);
});

test("a constant embedding fails the distinct check, even if it is zero", () => {
  for (const value of [0, 1])
    expect(kindsOf(judged({ original: () => new Float32Array(8).fill(value) }))).toEqual(["distinct"]);
});

test("views of one item that come closer are no regression, and other images that do are one", () => {
  const twins = (fixture) => randomBits(fixture >> 1);
  const spec = { regression: { compatible: false }, distinct: false };
  const same = Array.from({ length: 15 }, (_, item) => [2 * item, 2 * item + 1]);
  expect(judged({ spec, same, original: twins, baseline: judged({ spec, same }) }).failures).toEqual([]);
  const turned = (fixture) => ({ ...randomBits(fixture), orientations: [randomBits(fixture ^ 1).hex] });
  expect(kindsOf(judged({ spec, fixtures: 60, original: turned, baseline: judged({ spec, fixtures: 60 }) }))).toEqual([
    "regression",
  ]);
});

describe("separation", () => {
  const stuck = (fixture) => ({ bits: 64, hex: `000000${randomBits(fixture).hex.slice(6)}` });

  test("a collapse fails, and its higher similarities are not called better", () => {
    const results = judged({ original: stuck, score: noisy(1, () => -0.04), baseline, accept: ["compatibility"] });
    expect(results.failures.map(({ kind }) => kind)).toContain("separation");
    expect(JSON.stringify(results.comparisons)).not.toContain("better");
    expect(JSON.stringify(judged({ score: noisy(1, () => -0.04), baseline }).comparisons)).toContain("better");
  });

  test("is the gap between the copies' and the pairs' mean similarity", () => {
    const results = judged({ original: stuck, score: () => 0.9, baseline });
    expect(results.comparisons[0].separation.after).toBeCloseTo(0.9 - results.hashers.h.distinct.mean, 12);
  });

  test("worse copies alone are a regression, not a loss of separation", () => {
    expect(kindsOf(judged({ score: noisy(1, () => 0.1), baseline }))).toEqual(["regression"]);
  });
});

describe("false matches among extra images", () => {
  const confusing = (pairs) => (image) =>
    randomBits(image >= 30 && image < 30 + 2 * pairs ? `twin ${image >> 1}` : image, 256);
  // Far within the default limit of 1%.
  const twins = confusing(50);
  const run = (options) => judged({ extra: 300, original: confusing(0), ...options });
  const verdictOf = ({ comparisons }) => comparisons[0].falseMatches.verdict;
  const before = run();

  test("fail when a new hasher surely makes many more, though no fixture shows it", () => {
    const results = run({ original: twins, fingerprint: "new", baseline: before });
    expect(results.failures).toMatchObject([
      { kind: "separation", message: '"h": false matches rose from 0 to 50 of 54,285 pairs of different images.' },
    ]);
    expect(renderMarkdown(results)).toContain("| false matches | none → 1 in 1,100 | | **worse** |");
    expect(viewOf(results).hashers[0].distinct.outcome).toBe("fail");
    expect(verdictOf(run({ fingerprint: "old", baseline: run({ original: twins }) }))).toBe("better");
  });

  test.each([
    ["chance", { original: confusing(3), fingerprint: "new" }],
    ["more images", { original: twins, fingerprint: "new", extra: 301 }],
    ["other images under the same hasher", { original: twins }],
  ])("are shown, but do not fail, where it may be the doing of %s", (_, options) => {
    const results = run({ ...options, baseline: before });
    expect([results.failures, verdictOf(results)]).toEqual([[], "unclear"]);
  });

  test("are no check where the images differ, or under `distinct: false`", () => {
    const gatedIn = (options) =>
      run({ original: twins, fingerprint: "new", baseline: before, ...options }).comparisons[0].falseMatches;
    expect(gatedIn({})).toMatchObject({ gated: true, verdict: "worse" });
    for (const options of [{ extra: 301 }, { spec: { distinct: false } }])
      expect(gatedIn(options)).toMatchObject({ gated: false, verdict: "unclear" });
  });

  test("fail beside an added image, if that cannot explain them", () => {
    const original = (fixture) =>
      fixture >= 30 && fixture < 62 ? randomBits("collapsed", 256) : randomBits(fixture, 256);
    expect(kindsOf(run({ original, fingerprint: "new", extra: 301, baseline: before }))).toEqual([
      "distinct",
      "separation",
    ]);
  });

  test("are not blamed on a harmless edit beside a lower threshold", () => {
    const spec = { hashers: { h: { type: "phash", threshold: 0.57 } } };
    const results = run({ spec, fingerprint: "new", baseline: before });
    expect(results.hashers.h.distinct.falseMatches).toBeGreaterThan(100);
    expect(verdictOf(results)).toBe("unclear");
  });
});

describe("embeddings", () => {
  const vector = (fixture, shared = 0) =>
    Float32Array.from({ length: 65 }, (_, index) => (index < 64 ? Math.sign(wobble(fixture, index)) : 8 * shared));
  const spec = (threshold) => ({
    hashers: { h: { type: "phash", threshold } },
    distinct: false,
    regression: { compatible: false },
  });
  const offset = judged({ spec: spec(0.9), original: (fixture) => vector(fixture, 1), score: () => 0.95 });

  test("the same model on another scale of cosines is no worse", () => {
    const results = judged({
      spec: spec(0.8),
      original: (fixture) => vector(fixture),
      score: () => 0.9,
      baseline: offset,
      accept: ["loosened"],
    });
    expect(results.failures).toEqual([]);
    expect(results.comparisons[0].overall.map(({ figure }) => figure)).not.toContain("mean");
  });

  test("higher cosines all round are caught by recall and separation", () => {
    const results = judged({
      spec: spec(0.9),
      original: (fixture) => vector(fixture, 10),
      score: () => 0.99,
      baseline: offset,
    });
    expect(kindsOf(results)).toEqual(["regression", "separation"]);
    expect(results.failures.at(-1).message).toContain("recall at an equal false-match rate fell");
  });

  test("need only keep matching their stored values by default", () => {
    const plain = { hashers: spec(0.9).hashers };
    const nudged = (fixture) => vector(fixture, 0.1);
    expect(similarity(vector(0), nudged(0))).toBeLessThan(1);
    const { failures, comparisons } = judged({
      spec: plain,
      original: nudged,
      baseline: judged({ spec: plain, original: (fixture) => vector(fixture) }),
    });
    expect([failures, comparisons[0].compatibility]).toMatchObject([[], { required: 0.99, changed: 30, drifted: 0 }]);
  });
});

describe("compatibility", () => {
  const flipping = (bitsAt) => (fixture) => {
    const old = BigInt(`0x${randomBits(fixture).hex}`);
    return packBits(64, (index) => Boolean((old >> BigInt(63 - index)) & 1n) !== index < bitsAt(fixture));
  };
  const under = (compatible, original) => {
    const spec = { regression: { compatible } };
    return judged({ spec, original, baseline: judged({ spec }) });
  };

  test.each([
    [undefined, (fixture) => Number(fixture === 3), false, "1 of 30 hashes changed, and none may"],
    [0.99, () => 15, true],
    [0.99, (fixture) => (fixture < 3 ? 16 : 1), false, "30 of 30 hashes changed, and 3 no longer match"],
    [0.9, (fixture) => (fixture < 3 ? 16 : 1), true],
    [false, () => 64, true],
  ])("compatible: %s (%#)", (compatible, bitsAt, passes, message) => {
    const results = under(compatible, flipping(bitsAt));
    expect(kindsOf(results)).toEqual(passes ? [] : ["compatibility"]);
    if (message) expect(results.failures[0].message).toContain(message);
    expect(renderMarkdown(results)).toMatch(/\d+ of 30 hashes changed/);
  });

  test("a new length is incompatible, and robustness is judged all the same", () => {
    const results = judged({ original: (fixture) => randomBits(fixture, 128), score: noisy(1, () => 0.1), baseline });
    expect(kindsOf(results)).toEqual(["compatibility", "regression"]);
    expect(renderMarkdown(results)).toMatch(/re-index.*hashproof:accept-compatibility[\s\S]*from 64 bits to 128 bits/);
  });
});

describe("loosened", () => {
  const strict = {
    hashers: { h: { type: "phash", threshold: 0.8 }, other: { type: "dhash" } },
    tests: [
      { transform: "flip", expect: { "min-similarity": 0.9 } },
      { transform: "grayscale", expect: { "max-similarity": 0.96 } },
      { transform: { blur: { sigma: { from: 1, to: 3, steps: 2 } } }, expect: { "holds-to": 2 } },
    ],
    regression: { against: { other: "h" } },
  };
  const before = judged({ spec: strict });
  const changed = (change, options) => {
    const spec = structuredClone(strict);
    change(spec);
    return judged({ spec, baseline: before, ...options });
  };

  test.each([
    [
      (s) => (s.tests[0].expect["min-similarity"] = 0.8),
      /"min-similarity" for "h", "other" on "flip" went from 0.9 to 0.8/,
    ],
    [(s) => (s.tests[1].expect["max-similarity"] = 0.99), /"max-similarity" .* from 0.96 to 0.99/],
    [(s) => delete s.tests[0].expect, /"min-similarity" .* was 0.9, and is gone/],
    [(s) => (s.tests[0].hashers = ["h"]), /"other" is no longer tested on "flip"/],
    [(s) => (s.tests[2].expect["holds-to"] = 1), /"match-rate" .* on "blur\(sigma=2\)" was 0.95/],
    [(s) => (s.hashers.h.threshold = 0.79), /"threshold" for "h" went from 0.8 to 0.79/],
    [(s) => delete s.hashers.other && delete s.regression, /1 hasher removed: "other"/],
    [(s) => (s.distinct = false), /"max-false-match-rate" was 0.01/],
    [(s) => (s.distinct = { "max-false-match-rate": 0.5 }), /from 0.01 .* to 0.5/],
    [(s) => (s.regression.tolerance = 0.1), /"tolerance" went from 0.02 to 0.1/],
    [(s) => (s.regression.compatible = false), /"compatible" .* from exact to false/],
    [(s) => (s.regression.against = { h: "other" }), /"against" for "other" was "h"/],
    [(s) => delete s.regression, /"against" for "other" was "h"/],
  ])("%s", (change, message) => {
    expect(changed(change).failures).toMatchObject([{ kind: "loosened", message: expect.stringMatching(message) }]);
  });

  test("a removed fixture counts, and a new one is only listed", () => {
    const results = changed(() => {}, { fixtures: [...new Array(30).keys()].map((index) => index + 1) });
    expect(results.failures).toMatchObject([
      { kind: "loosened", message: expect.stringContaining('1 fixture removed or replaced: "even/0.jpg"') },
    ]);
    expect(results.baseline.added.fixtures).toEqual(["even/29.jpg"]);
  });

  test("a stricter, longer, renamed or reordered spec is not", () => {
    const results = changed((spec) => {
      spec.tests[0] = {
        name: "Mirror",
        transform: { flip: { axis: "horizontal" } },
        expect: { "min-similarity": 0.92 },
      };
      spec.tests.reverse().push(...TESTS);
      spec.hashers.third = { type: "dhash" };
    });
    expect(results.failures).toEqual([]);
    expect(results.baseline.added).toMatchObject({ hashers: ["third"], cases: expect.arrayContaining([WORST]) });
  });
});

test("each kind is accepted on its own, and no acceptance waives an expectation", () => {
  const bad = {
    fixtures: 29,
    original: (fixture) => ({ bits: 64, hex: `0000${randomBits(fixture).hex.slice(4)}` }),
    score: noisy(1, (_, id) => (id === WORST ? 0.06 : 0)),
    spec: { tests: [{ ...TESTS[0], expect: { "min-similarity": 0.99 } }], distinct: { "max-false-match-rate": 0.01 } },
    baseline,
  };
  const kinds = ["compatibility", "loosened", "regression", "separation"];
  fc.assert(
    fc.property(fc.subarray(kinds), (accept) => {
      const results = judged({ ...bad, accept });
      expect(kindsOf(results)).toEqual(["expectation", ...kinds.filter((kind) => !accept.includes(kind))].sort());
      expect(kindsOf({ failures: results.accepted })).toEqual(accept);
    }),
    { numRuns: 16 },
  );
});

test("a case whose transform changed is not compared, which loosens the gate", () => {
  const results = judged({
    score: noisy(1, (_, id) => (id === WORST ? 0.3 : 0)),
    signature: (id) => (id === WORST ? "new" : ""),
    baseline,
  });
  expect([kindsOf(results), results.baseline.incomparable]).toEqual([["loosened"], [WORST]]);
  expect(renderMarkdown(results)).toMatch(/Not comparable.*jpeg\(quality=30\)/);
});

test("a baseline with which nothing pairs is an error", () => {
  expect(() => judged({ fixtures: [50, 51], baseline })).toThrow("shares no fixture");
  expect(() => judged({ spec: { hashers: { renamed: { type: "phash" } } }, baseline })).toThrow(
    "shares no hasher's name",
  );
  expect(renderMarkdown(judged({ fixtures: [50, 51], baseline, accept: ["loosened"] }))).toContain(
    "Nothing pairs with",
  );
});

test("two hashers of one spec are compared in the same way", () => {
  const spec = { hashers: { v1: { type: "phash" }, v2: { type: "phash" } }, regression: { against: { v2: "v1" } } };
  const { failures } = judged({
    spec,
    score: (fixture, id, name) => noisy(name, () => (name === "v2" && id === WORST ? 0.04 : 0))(fixture, id),
  });
  expect(failures).toMatchObject([
    { kind: "regression", hasher: "v2", message: expect.stringContaining('"v2" against "v1"') },
  ]);
});

describe("breaking points", () => {
  const range = (expect) => ({
    tests: [{ transform: { rotate: { degrees: { from: 0, to: 40, steps: 4 } } }, expect }],
  });
  const holdingAt =
    (...degrees) =>
    (_, id) =>
      degrees.includes(Number(/\d+/.exec(id))) ? 0.95 : 0.5;

  test("a curve holds up to its first break, even if it recovers", () => {
    const results = judged({ spec: range(), score: holdingAt(0, 10, 40) });
    expect(results.hashers.h.curves).toMatchObject([{ holdsTo: 10, outcome: "ungated" }]);
    expect(renderMarkdown(results)).toContain("██▁▁█ | holds to 10°, breaks at 20°, holds again at 40°");
  });

  test.each([
    [10, [0, 10], []],
    [40, [0, 10, 40], ["holds to 10°, expected 40°"]],
    [10, [10, 20], ["holds nowhere"]],
  ])("holds-to: %i with matches at %j", (limit, degrees, messages) => {
    const { failures } = judged({ spec: range({ "holds-to": limit }), score: holdingAt(...degrees) });
    expect(failures).toMatchObject(
      messages.map((text) => ({ kind: "expectation", message: expect.stringContaining(text) })),
    );
  });

  test("a range may run downwards", () => {
    const spec = {
      tests: [{ transform: { jpeg: { quality: { from: 90, to: 10, steps: 2 } } }, expect: { "holds-to": 50 } }],
    };
    expect(judged({ spec, score: holdingAt(90, 50) }).hashers.h.curves).toMatchObject([
      { holdsTo: 50, outcome: "pass" },
    ]);
  });

  test("is compared with the baseline's", () => {
    const results = judged({
      spec: range(),
      score: holdingAt(0, 10),
      baseline: judged({ spec: range(), score: holdingAt(0, 10, 20, 30) }),
    });
    expect(results.comparisons[0].curves).toMatchObject([{ before: 30, after: 10, verdict: "worse" }]);
    expect(kindsOf(results)).toEqual(["regression"]);
    expect(renderMarkdown(results)).toContain("holds to | 30° → 10°");
  });
});
