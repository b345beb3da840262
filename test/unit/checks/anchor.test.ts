import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { validateResults } from "../../../src/baseline/results-file.ts";
import { snapshotOf, storedRunOf } from "../../../src/baseline/snapshot/convert.ts";
import { snapshotDifference } from "../../../src/baseline/snapshot/current.ts";
import { formatSnapshot, parseSnapshot } from "../../../src/baseline/snapshot/format.ts";
import { sealResults, sealSnapshot, unsealBaseline, unsealSnapshot } from "../../../src/privacy/sealed.ts";
import { judged, kindsOf, randomBits, TESTS, wobble } from "../../support/made-up-run.ts";

const spec = { hashers: { h: { type: "phash", threshold: 0.8 } }, regression: { compatible: false } };
const bits = (fixture) => randomBits(fixture, 256);
const embedding = (fixture) => Float32Array.from({ length: 64 }, (_, at) => wobble(fixture, at));
const run = (score, baseline, more = {}) => judged({ spec, original: bits, score, baseline, ...more });

/** Every copy is `lost` of 256 bits further from its original. */
const losing = (lost) => (fixture) => (250 - (fixture % 5) - lost) / 256;
/** The first `lost` fixtures' copies slip just under the threshold, which hardly moves the mean. */
const slipping = (lost) => (fixture) => (fixture < lost ? 204 : 205) / 256;
const chain = (scores, more) => scores.reduce((baseline, score) => run(score, baseline, more), undefined);
const anchorCheck = ({ checks }) => checks.find(({ name }) => name === "anchor");
const snapshotLines = (results) => parseSnapshot(formatSnapshot(snapshotOf(results)), "s");
const throughSnapshot = (results) => storedRunOf(snapshotLines(results), "s");

describe.each([
  ["bits", bits],
  ["embeddings", embedding],
])("13 steps that take the match rate of %s from 100 to 70 in 100", (_, original) => {
  test.each([
    ["results", (results) => results],
    ["a snapshot", throughSnapshot],
  ])("fail on the way against %s, and go on once that is accepted", (_, store) => {
    const step = (number, baseline, accept) =>
      run(slipping(Math.round((9 * number) / 13)), baseline && store(baseline), { original, accept });
    let baseline = step(0);
    const failed = [];
    for (let number = 1; number <= 13; number++) {
      const results = step(number, baseline);
      if (results.status === "fail") failed.push(...results.failures);
      baseline = results.status === "fail" ? step(number, baseline, ["regression"]) : results;
      expect(baseline.status).toBe("pass");
      expect(step(number, baseline).status).toBe("pass");
    }
    expect(failed).toEqual([
      {
        kind: "regression",
        hasher: "h",
        check: "anchor",
        message: expect.stringMatching(/began before the test's\. .*the match rate fell from 100.0% to [78]\d/),
      },
    ]);
  });
});

test("an anchor is stored and checked only where it differs", () => {
  expect(chain([losing(0), losing(0)])).not.toHaveProperty("anchors");
  const first = chain([losing(0), losing(2)]);
  expect(first.anchors.h[0].similarities).toEqual(run(losing(0)).hashers.h.cases[0].similarities);
  expect(anchorCheck(first)).toBeUndefined();
  expect(anchorCheck(run(losing(4), first))).toMatchObject({ kind: "regression", outcome: "pass" });
  expect(run(losing(0), first)).not.toHaveProperty("anchors");
});

test("a regression from the baseline itself is the only finding, and moves the anchor", () => {
  const results = chain([losing(0), losing(4), losing(20)]);
  expect(kindsOf(results)).toEqual(["regression"]);
  expect([anchorCheck(results), results.anchors]).toEqual([undefined, undefined]);
});

test("one case that sinks is named, and only its anchor moves", () => {
  const sinking = (lost) => (fixture, id) => losing(id.includes("30") ? lost : 1)(fixture);
  const results = chain([losing(0), sinking(4), sinking(8)]);
  expect(results.failures).toMatchObject([{ check: "anchor", message: expect.stringMatching(/anchor, after ".*30/) }]);
  expect(results.anchors.h.map(({ id }) => id.includes("30"))).toEqual([false, false]);
});

test("small gains raise the anchor once they add up, except for a case that lost", () => {
  const results = chain([12, 8, 4, 8, 12].map(losing));
  expect(results.failures).toMatchObject([{ check: "anchor" }]);
  const mixed = (fixture, id) => losing(id.includes("30") ? 22 : 0)(fixture);
  expect(chain([losing(20), mixed]).anchors.h).toMatchObject([{ id: expect.stringContaining("30") }]);
});

test("a collapse does not raise the anchor", () => {
  const before = run(losing(20));
  const collapsed = run(() => 1, before, { original: (fixture) => bits(fixture % 2) });
  expect(collapsed.anchors.h[0].similarities).toEqual(before.hashers.h.cases[0].similarities);
});

test("for a case that must differ, it is a slow rise that fails", () => {
  const more = { spec: { ...spec, tests: [{ transform: "flip", expect: { "max-similarity": 0.7 } }] } };
  expect(chain([120, 124, 128].map(losing), more).failures).toEqual([]);
  expect(chain([128, 124, 120].map(losing), more).failures).toMatchObject([
    { check: "anchor", message: expect.stringContaining("rose") },
  ]);
});

describe("what the baseline has no score for starts from today's", () => {
  const drifted = chain([losing(0), losing(4)]);

  test("a new fixture, while the others pair by content", () => {
    const { anchors } = run(losing(5), drifted, { fixtures: [99, ...[...new Array(30).keys()].reverse()] });
    expect(anchors.h[0].similarities.slice(0, 3)).toEqual([losing(5)(99), losing(0)(29), losing(0)(28)]);
  });

  test("a new case, and one whose pixels changed", () => {
    const more = { spec: { ...spec, tests: [...TESTS, { transform: "flip" }] } };
    const { anchors } = run(losing(5), drifted, { ...more, signature: (id) => (id.includes("30") ? "new" : "") });
    expect(anchors.h.map(({ id }) => /30|flip/.test(id))).toEqual([false, false]);
  });

  test("the similarities of another metric, but not its matches", () => {
    const cosines = (fixture) => (fixture === 0 ? 0.79 : 0.9);
    const { anchors, hashers } = run(cosines, chain([slipping(0), slipping(1)]), { original: embedding });
    expect(anchors.h[0]).toMatchObject({
      similarities: hashers.h.cases[0].similarities,
      matched: new Array(30).fill(1),
    });
  });
});

test("a picture that is there many times counts once", () => {
  const fixtures = [...new Array(20).fill(0), ...new Array(30).keys()];
  const results = chain([0, 1, 2].map(slipping), { fixtures });
  expect(results.anchorComparisons[0].overall.at(-1)).toMatchObject({ before: 1, after: expect.closeTo(28 / 30) });
  expect([results.status, anchorCheck(results).outcome]).toEqual(["pass", "inconclusive"]);
});

const noisy = (seed, level) => (fixture, id) => Math.round(level + 8 * wobble(seed, fixture, id)) / 256;

test("noise that goes up and down passes", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const steps = Array.from({ length: 8 }, (_, step) => noisy(`${seed} ${step}`, 235 + wobble(seed, step)));
      let baseline;
      for (const score of steps) {
        baseline = run(score, baseline);
        expect(baseline.failures).toEqual([]);
      }
    }),
    { numRuns: 10 },
  );
});

test("after any walk, a repeat passes and changes nothing, and a snapshot holds the same anchor as the results", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.integer({ min: 204, max: 218 }), { minLength: 2, maxLength: 5 }),
      (seed, levels) => {
        const scores = levels.map((level, step) => noisy(`${seed} ${step}`, level));
        const results = chain(scores);
        const repeat = run(scores.at(-1), throughSnapshot(results));
        expect(repeat.failures).toEqual([]);
        expect(snapshotLines(repeat)).toEqual(snapshotLines(results));
        expect(run(scores[0], throughSnapshot(results)).failures).toEqual(run(scores[0], results).failures);
        expect(snapshotDifference(snapshotLines(results), run(scores.at(-1)))).toBeUndefined();
        expect(snapshotDifference(snapshotLines(run(scores.at(-1))), results)).toBeUndefined();
      },
    ),
    { numRuns: 20 },
  );
});

describe("stored", () => {
  const drifted = chain([losing(0), losing(4)]);

  test("it survives sealing", () => {
    const content = { results: sealResults(drifted, "key") };
    expect(unsealBaseline({ kind: "sealed", source: ["s"], content }, ["key"], []).run.anchors).toEqual(
      drifted.anchors,
    );
    const lines = sealSnapshot(snapshotOf(drifted), ["key"]);
    expect(formatSnapshot(lines)).not.toContain("anchor");
    expect(storedRunOf(unsealSnapshot({ name: "s", lines }, ["key"]), "s").anchors).toEqual(drifted.anchors);
  });

  test("in a snapshot, it keeps its precision when the hashes get shorter", () => {
    const shorter = run(() => 62 / 64, drifted, { original: (fixture) => randomBits(fixture) });
    expect(shorter.anchors).toEqual(drifted.anchors);
    expect(throughSnapshot(shorter).anchors.h[0].similarities.sort()).toEqual(
      drifted.anchors.h[0].similarities.toSorted(),
    );
  });

  test("a damaged one is refused", () => {
    const [first] = drifted.anchors.h;
    expect(validateResults(drifted, "f")).toBe(drifted);
    for (const anchors of [
      { constructor: [first] },
      { h: [first, first] },
      { h: [{ ...first, id: "other" }] },
      { h: [{ ...first, matched: [1] }] },
      { h: [{ ...first, similarities: [] }] },
    ])
      expect(() => validateResults({ ...drifted, anchors }, "f")).toThrow(/the anchor of ".*" does not fit/);
    const withMatched = (list) => formatSnapshot(snapshotOf(drifted)).replace("[1,1,1]", list);
    expect(() => storedRunOf(parseSnapshot(withMatched("[1]"), "s"), "s")).toThrow('the anchor of "h" does not fit');
    expect(() => parseSnapshot(withMatched("[1,1,2]"), "s")).toThrow("is damaged");
  });
});
