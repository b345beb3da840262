import { describe, expect, test } from "vitest";
import { packBits } from "../../../src/metrics/hamming.ts";
import { similarity } from "../../../src/metrics/hash.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { judged, kindsOf, randomBits, wobble } from "../../support/made-up-run.ts";

describe("figures", () => {
  const mixed = (fixture, index) => (BigInt(`0x${randomBits(fixture).hex}`) >> BigInt(index)) & 1n;

  test("look-alikes: within each category against between them, with a limit", () => {
    const original = (fixture) =>
      packBits(64, (index) => Boolean(mixed(fixture % 2 && index < 32 ? "tiger" : fixture, index)));
    const results = judged({
      original,
      spec: { distinct: { "max-false-match-rate": 1, expect: { "max-look-alike-gap": 0.1 } } },
    });
    const mean = (keep) => {
      const all = [...new Array(30).keys()];
      const scores = all.flatMap((a) =>
        all.filter((b) => a < b && keep(a % 2, b % 2)).map((b) => similarity(original(a), original(b))),
      );
      return expect.closeTo(scores.reduce((a, b) => a + b) / scores.length, 10);
    };
    expect(results.hashers.h.distinct.lookAlikes).toMatchObject({
      within: mean((a, b) => a === b),
      between: mean((a, b) => a !== b),
      categories: [{ name: "odd", images: 15, mean: mean((a, b) => a && b) }, { name: "even" }],
    });
    expect(results.failures).toMatchObject([{ message: expect.stringContaining('look-alike gap of "odd"') }]);
  });

  test("bit health: stuck and repeated bits are found, and are not counted as effective", () => {
    const health = (bitAt) =>
      judged({ fixtures: 400, original: (fixture) => packBits(64, (index) => Boolean(bitAt(fixture, index))) }).hashers
        .h.distinct.bits;
    expect(health(mixed)).toMatchObject({ effective: expect.closeTo(64, -0.5), biased: [], correlatedPairs: 0 });
    expect(health((fixture, index) => index < 16 || mixed(fixture, index))).toMatchObject({
      effective: expect.closeTo(48, -0.5),
      biased: { length: 16 },
    });
    expect(health((fixture, index) => mixed(fixture, index % 32))).toMatchObject({
      effective: expect.closeTo(32, -0.5),
      correlatedPairs: 32,
    });
  });

  test("scale: no match seen is only an upper bound, marked as an extrapolation", () => {
    const scale = { database: 1e6, queries: 1e9, "flag-after": 30, accounts: 1e6 };
    const results = judged({ spec: { distinct: { scale } } });
    const { rateUpperBound, scale: figures } = results.hashers.h.distinct;
    expect(figures.falseMatches).toEqual({ low: 0, high: rateUpperBound * 1e15 });
    expect(renderMarkdown(results)).toMatch(
      /only shows that the rate is below 1 in 59, so .* up to 17 trillion false matches .* up to 1 million accounts .*an extrapolation, which about 120 million images/,
    );
  });

  test("scale: a well-measured rate carries over with its interval", () => {
    const spec = {
      hashers: { h: { type: "phash", threshold: 0.6 } },
      distinct: { "max-false-match-rate": 1, scale: { database: 1000, queries: 1000 } },
    };
    const { falseMatches, scale } = judged({ spec }).hashers.h.distinct;
    expect(scale.falseMatches.estimate).toBeCloseTo((falseMatches / 435) * 1e6, 6);
    expect(scale.imagesNeeded).toBeUndefined();
  });

  test("hashers are ranked at one false-match rate, each with what it would miss", () => {
    const spec = { hashers: { weak: { type: "phash", threshold: 0.99 }, strong: { type: "phash" } } };
    const results = judged({ spec, score: (_, id, name) => (name === "weak" && id.includes("30") ? 0.55 : 0.9) });
    expect(results.hashers.weak.threshold).toBe(0.99);
    expect(renderMarkdown(results)).toMatch(/\| .strong. \| 100.0% .*\n\| .weak. \| 66.7% \| .jpeg\(quality=30\)/);
  });

  test.each([
    [
      {
        "min-auc": 1,
        "max-equal-error-rate": 0,
        "min-recall": 1,
        "min-recall-at-precision": 1,
        "min-average-precision": 1,
        "min-separation": 0.4,
      },
      0,
    ],
    [{ "min-separation": 0.5, "min-effective-bits": 70 }, 2],
    [[{ hashers: "h", "min-separation": 0.5 }, { "min-auc": 0.5 }], 1],
  ])("expectations %j", (limits, failures) =>
    expect(judged({ spec: { distinct: { expect: limits } } }).failures).toHaveLength(failures),
  );

  test("an expectation that the sample cannot support fails, and says what it takes", () => {
    const spec = { distinct: { "target-false-match-rate": 1e-6, expect: { "min-recall": 0.5 } } };
    expect(judged({ spec }).failures).toMatchObject([
      { message: expect.stringContaining("cannot be measured. That takes about 2,450 images") },
    ]);
    expect(judged({ fixtures: 1, spec: { distinct: { expect: { "min-auc": 0 } } } }).failures).toHaveLength(1);
  });

  test("are compared with the baseline's, whatever the thresholds", () => {
    const spec = { hashers: { h: { type: "phash", threshold: 0.99 } }, regression: { tolerance: 0.1 } };
    const score = (mean) => (fixture, id) => mean + 0.02 * wobble(fixture, id);
    const results = judged({
      spec,
      fixtures: 100,
      score: score(0.6),
      baseline: judged({ spec, fixtures: 100, score: score(0.69) }),
    });
    expect(kindsOf(results)).toEqual(["regression"]);
    expect(results.failures[0].message).toMatch(
      /micro-average precision fell.*recall at the target false-match rate fell/,
    );
  });
});
