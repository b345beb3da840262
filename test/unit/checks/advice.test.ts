import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { validateResults } from "../../../src/baseline/results-file.ts";
import { viewOf } from "../../../src/report/html/build-view.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { renderTerminal } from "../../../src/report/terminal/index.ts";
import { judged, randomBits, wobble } from "../../support/made-up-run.ts";

const run = ({ rule = {}, distinct, ...rest }) =>
  judged({ fixtures: 150, ...rest, spec: { hashers: { h: { type: "phash", ...rule } }, distinct } });
const adviceOf = (results) => results.hashers.h.distinct.advice;
const reportsOf = (results) => [renderTerminal(results), renderMarkdown(results), JSON.stringify(viewOf(results))];
const TARGET = { "target-false-match-rate": 0.001 };

function expectNoLine(results) {
  for (const report of reportsOf(results)) expect(report).not.toMatch(/(threshold|max-distance): \d/);
  expect(viewOf(results).hashers[0].distinct.advised).toBeUndefined();
}

describe("no line is offered", () => {
  test("without a stated target", () => {
    const results = run({ score: () => 0.75 });
    expect(adviceOf(results)).toMatchObject({ target: 0.01, recall: 1 });
    expect(adviceOf(results).threshold).toBeUndefined();
    expectNoLine(results);
  });

  test("for a target that takes more images, and it says how many", () => {
    const results = run({ distinct: { "target-false-match-rate": 1e-12 } });
    // With no match, half the pairs must come to ln(40) / target.
    const images = Math.sqrt((4 * Math.log(40)) / 1e-12);
    expect(adviceOf(results).decision).toMatchObject({
      action: "add-images",
      imagesNeeded: expect.closeTo(images, -1),
    });
    for (const report of reportsOf(results)) expect(report).toContain("at least 3.8 million images");
    expectNoLine(results);
  });

  test("for a target of 0", () => {
    const results = run({ distinct: { "max-false-match-rate": 0 } });
    expect(adviceOf(results).decision).toEqual({ target: 0, action: "add-images" });
    expectNoLine(results);
  });

  test("if every copy already matches", () => {
    const results = run({ rule: { threshold: 0.9 }, distinct: TARGET });
    for (const report of reportsOf(results)) expect(report).toContain("keep the threshold");
    expectNoLine(results);
  });

  test("if many images share a hash", () => {
    const results = run({ distinct: TARGET, original: (fixture) => randomBits(Math.max(fixture, 20)) });
    expect(adviceOf(results).decision.action).toBe("none");
    expectNoLine(results);
  });

  test("from older results", () => {
    const results = JSON.parse(JSON.stringify(run({})));
    Object.assign(adviceOf(results), { threshold: 0.582, measuredAt: undefined });
    expectNoLine(validateResults(results, "old"));
  });
});

test("a looser line is the strictest with its recall, in the spec's own key", () => {
  const score = (_, id) => (id.includes("30") ? 30 / 64 : id.includes("60") ? 54 / 64 : 1);
  const lines = { "threshold: 0.84": { threshold: 0.95 }, "max-distance: 10": { "max-distance": 3 } };
  for (const [line, rule] of Object.entries(lines)) {
    const results = run({ rule, distinct: TARGET, score });
    expect(adviceOf(results)).toMatchObject({ threshold: 0.84, decision: { action: "loosen", recall: 2 / 3 } });
    for (const report of reportsOf(results)) expect(report).toContain(line);
  }
});

test("a looser line leaves apart the pairs that must differ", () => {
  const original = (fixture) =>
    fixture < 2 ? { bits: 64, hex: `${fixture ? "ff" : "00"}00000000000000` } : randomBits(fixture);
  const common = {
    rule: { threshold: 0.95 },
    distinct: { "target-false-match-rate": 0.01 },
    original,
    score: () => 54 / 64,
  };
  expect(adviceOf(run(common)).threshold).toBe(0.84);
  const pairs = [{ a: 0, b: 1, expect: "differ", hashers: ["h"], line: 1 }];
  expect(adviceOf(run({ ...common, pairs })).decision.action).toBe("keep");
});

test("once committed, an advised line passes, meets the target by its upper bound, and is kept", () => {
  const embedding = (seed) => Float32Array.from({ length: 16 }, (_, at) => wobble(seed, at));
  const distincts = fc.constantFrom(
    [0.02, { "target-false-match-rate": 0.02 }],
    [0.02, { "max-false-match-rate": 0.02 }],
    [0.01, { scale: { database: 100, queries: 100, "max-false-matches": 100 } }],
  );
  const inputs = [fc.nat(), fc.boolean(), fc.constantFrom(0.5, 0.99), distincts] as const;
  fc.assert(
    fc.property(...inputs, (seed, isBits, start, [target, distinct]) => {
      const original = (fixture) => (isBits ? randomBits : embedding)(`${seed} ${fixture}`);
      const score = (fixture, id) => Math.round(24 + 8 * wobble(seed, fixture, id)) / 32;
      const at = (threshold) =>
        run({ fixtures: 60, same: [[3, 4, 9]], rule: { threshold }, distinct, original, score });
      const { threshold, decision } = adviceOf(at(start));
      const after = at(threshold);
      expect(after.failures).toEqual([]);
      expect(after.hashers.h.distinct.rateUpperBound).toBe(decision.rateUpperBound);
      expect(decision.rateUpperBound).toBeLessThanOrEqual(target);
      expect(adviceOf(after).decision.action).toBe("keep");
    }),
    { numRuns: 30 },
  );
});
