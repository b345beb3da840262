import { readFileSync } from "node:fs";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { renderJUnit } from "../../../src/report/junit/index.ts";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { reportOf } from "../../../src/report/report.ts";
import { renderTerminal } from "../../../src/report/terminal/index.ts";
import { judged, randomBits, wobble } from "../../support/made-up-run.ts";

const outcomesOf = ({ checks }) => Object.fromEntries(checks.map(({ name, outcome }) => [name, outcome]));

const madeUp = fc.record({
  limits: fc.subarray(["min-similarity", "mean-similarity", "match-rate"]),
  holdsTo: fc.boolean(),
  repeated: fc.boolean(),
  distinct: fc.constantFrom(true, false, { expect: { "min-auc": 0.99 } }),
  level: fc.constantFrom(0.5, 0.85, 0.95),
  changed: fc.boolean(),
  compared: fc.boolean(),
  accept: fc.subarray(["regression", "separation", "compatibility", "loosened"]),
});

function runOf({ limits, holdsTo, repeated, distinct, level, changed, compared, accept }) {
  const flip = {
    transform: "flip",
    ...(limits.length > 0 && { expect: Object.fromEntries(limits.map((key) => [key, 0.9])) }),
  };
  const range = { transform: { rotate: { degrees: { from: 1, to: 3, steps: 2 } } } };
  const tests = [flip, { ...range, ...(holdsTo && { expect: { "holds-to": 2 } }) }, ...(repeated ? [flip] : [])];
  const common = { spec: { tests, distinct }, fixtures: 12 };
  return judged({
    ...common,
    original: (fixture) => randomBits(`${fixture}${changed ? "changed" : ""}`),
    score: (fixture, id) => level + 0.05 * wobble(fixture, id),
    baseline: compared ? judged(common) : undefined,
    accept,
  });
}

test("the status, the headlines and the JUnit file all count the stored list of checks", () => {
  fc.assert(
    fc.property(madeUp, (choices) => {
      const results = JSON.parse(JSON.stringify(runOf(choices)));
      const amount = (...wanted) => results.checks.filter(({ outcome }) => wanted.includes(outcome)).length;
      const [failed, gated] = [amount("fail"), results.checks.length - amount("ungated")];
      expect(results.status).toBe(failed > 0 ? "fail" : "pass");
      expect(new Set(results.checks.map(({ hasher, name }) => `${hasher} ${name}`)).size).toBe(results.checks.length);
      expect(renderJUnit(results)).toContain(
        `<testsuites name="hashproof" tests="${results.checks.length}" failures="${failed}" errors="0" skipped="${amount("ungated", "accepted", "inconclusive")}"`,
      );
      for (const text of [renderMarkdown(results), renderTerminal(results)]) {
        if (failed > 0) expect(text).toContain(`${failed} of ${gated} check`);
        expect(/all (\d+) checks passed/.exec(text)?.[1]).toBe(
          gated > 1 && gated === amount("pass") ? `${gated}` : undefined,
        );
      }
      // Results that were stored without the list get the same one.
      expect(reportOf({ ...results, checks: undefined }).checks).toEqual(results.checks);
    }),
  );
});

test("a fall that may be chance is inconclusive and not passed, and a rise is passed", () => {
  const spec = { tests: [{ transform: "flip" }] };
  const [lower, higher] = [0.75, 0.95].map((first) => ({ spec, score: (fixture) => (fixture === 0 ? first : 0.95) }));
  const fell = judged({ ...lower, baseline: judged(higher) });
  expect(fell.status).toBe("pass");
  expect(outcomesOf(fell)).toMatchObject({ flip: "ungated", "regression: flip": "inconclusive" });
  expect(renderMarkdown(fell)).toContain("passed, with 1 of 6 checks not conclusive");
  expect(outcomesOf(judged({ ...higher, baseline: judged(lower) }))["regression: flip"]).toBe("pass");
});

test("`holds-to` gates the points up to its value and no others", () => {
  const transform = { rotate: { degrees: { from: 1, to: 4, steps: 3 } } };
  const results = judged({
    spec: { tests: [{ transform, expect: { "holds-to": 3 } }], distinct: false },
    score: (_, id) => (/[24]/.test(id) ? 0.5 : 1),
  });
  const { verdict, summaries } = reportOf(results);
  expect(verdict.headline).toBe("2 of 4 checks failed");
  expect(summaries.get("h").cases.map(({ outcome }) => outcome)).toEqual(["pass", "fail", "pass", "ungated"]);
  const gated = results.gate.filter(({ key }) => key === "match-rate").map((rule) => rule.case);
  expect(gated).toEqual([1, 2, 3].map((degrees) => `rotate(degrees=${degrees})`));
});

test.each(globSync("test/stored/format-1/results/*.json"))("%s gets a list that fits its status", (file) => {
  const results = JSON.parse(readFileSync(file, "utf8"));
  expect(reportOf(results).verdict.outcome).toBe(results.status);
});
