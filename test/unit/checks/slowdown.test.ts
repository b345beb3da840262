import { describe, expect, test } from "vitest";
import { judgeSlowdown, slowdownOf } from "../../../src/checks/figures/slowdown.ts";
import { renderJUnit } from "../../../src/report/junit/index.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { reportOf } from "../../../src/report/report.ts";
import samples from "../../golden/slowdown.json" with { type: "json" };
import { unfolded } from "../../support/comment.ts";
import { judged, kindsOf, randomBits } from "../../support/made-up-run.ts";
import { withoutTimings } from "../../support/timing.ts";

test.each(samples)("the ratio and its interval are SciPy's, sample %#", ({ before, after, expected }) => {
  const slowdown = slowdownOf(before.map((time, at) => ({ before: time, after: after[at] })));
  for (const key of ["ratio", "low", "high"]) expect(slowdown[key] / expected[key]).toBeCloseTo(1, 8);
});

test.each([
  [1.21, 1.5, "fail"],
  [1.2, 9, "inconclusive"],
  [0.5, 1.21, "inconclusive"],
  [1.1, 1.2, "pass"],
])("an interval from %d to %d is, at a limit of 1.2, a %s", (low, high, outcome) => {
  expect(judgeSlowdown({ low, high }, 1.2)).toBe(outcome);
});

describe("a run under max-slowdown", () => {
  const gated = (limit) => ({ regression: { "max-slowdown": limit } });
  const run = (options, limit = 1.2) => judged({ fixtures: 6, spec: gated(limit), ...options });
  const baseline = run();
  const timed = (ratio, low, high, options) => {
    const timings = [{ hasher: "h", slowdown: { ratio, low, high }, rounds: [{ before: 2, after: 2 * ratio }] }];
    return run({ baseline, timings, ...options });
  };
  const outcomeOf = ({ checks }) => checks.find(({ name }) => name === "max-slowdown").outcome;

  test("that fails says so in plain words, and keeps the measured times in one field", () => {
    expect(unfolded(renderMarkdown(timed(2, 1.8, 2.2)))).toContain(
      "**`h` is slower than the spec allows.** <br>An image takes 4 ms instead of 2 ms: 2.00× the time (1.80 to 2.20), where `max-slowdown` allows 1.2×.",
    );
    expect(withoutTimings(timed(2, 1.8, 2.2))).toEqual(withoutTimings(timed(3, 2.5, 3.5)));
    expect(withoutTimings(timed(1, 0.9, 1.1))).toEqual(withoutTimings(timed(0.5, 0.4, 0.6)));
  });

  test.each([
    ["an interval that spans the limit", () => timed(1.2, 1, 1.4), "`h` may be too slow."],
    ["a stored baseline", () => run({ baseline, fingerprint: "new" }), "`max-slowdown` was not checked for `h`."],
    ["a hasher that failed", () => run({ baseline, timings: [{ hasher: "h", untimed: "failed" }] }), "hashers failed"],
  ])("with %s neither fails nor reads as passed", (_, make, words) => {
    const results = make();
    expect([results.status, outcomeOf(results)]).toEqual(["pass", "inconclusive"]);
    expect(reportOf(results).verdict.outcome).toBe("inconclusive");
    expect(unfolded(renderMarkdown(results))).toContain(words);
    expect(renderJUnit(results)).toMatch(/name="max-slowdown">\n<skipped/);
  });

  test("is not gated without a baseline, or with a stored one of the same built-in hasher", () => {
    expect([baseline, run({ baseline })].map(outcomeOf)).toEqual(["ungated", "ungated"]);
  });

  test("does not take the same fingerprint for the same code of the user's", () => {
    const spec = { ...gated(1.2), hashers: { h: { type: "command", command: ["hash"] } } };
    expect(outcomeOf(run({ spec, baseline: run({ spec }) }))).toBe("inconclusive");
  });

  test("accepts a slowdown as a regression", () => {
    const results = timed(2, 1.8, 2.2, { accept: ["regression"] });
    expect([results.status, outcomeOf(results)]).toEqual(["pass", "accepted"]);
  });

  test("is loosened by a higher limit or by none, and not by a lower one", () => {
    const kinds = [gated(1.5), {}, gated(1.1)].map((spec) => kindsOf(run({ baseline, spec })));
    expect(kinds).toEqual([["loosened"], ["loosened"], []]);
  });

  test("does not count as a check of robustness", () => {
    const spec = { ...gated(1.2), tests: undefined };
    expect(reportOf(timed(1, 0.9, 1.1, { spec, baseline: run({ spec }) })).verdict.outcome).toBe("ungated");
  });

  test("shows the speed before unfolding only if it or the hashes changed", () => {
    const shown = (results) => unfolded(renderMarkdown(results));
    expect(shown(timed(1.05, 1.02, 1.08))).toMatch(/passed\n\n1 hasher.*No change found/);
    expect(shown(timed(0.5, 0.45, 0.55))).toMatch(/`h`: takes 0.50× the time \(0.45 to 0.55\)\.\n\n.*test's\.\n/);
    const original = (fixture) => randomBits(fixture, 128);
    expect(shown(timed(1, 0.9, 1.1, { original }))).toContain("`h`: hash 8 bytes → 16 bytes; takes 1.00× the time");
  });
});
