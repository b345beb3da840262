import { expect, test } from "vitest";
import { validateResults } from "../../../src/baseline/results-file.ts";
import { judged } from "../../support/made-up-run.ts";

const spec = { tests: [{ transform: "flip", expect: { "match-rate": 1 } }] };
const [passed, failed] = [1, 0.5].map((score) => judged({ spec, score: () => score }));

test("results whose checks do not fit their failures are refused", () => {
  const elsewhere = failed.checks.map((check) => ({ ...check, outcome: check.kind === "distinct" ? "fail" : "pass" }));
  for (const results of [passed, failed, { ...failed, checks: undefined }])
    expect(validateResults(results, "f")).toBe(results);
  for (const results of [
    { ...passed, checks: failed.checks },
    { ...failed, checks: passed.checks },
    { ...failed, checks: elsewhere },
  ])
    expect(() => validateResults(results, "f")).toThrow("does not fit its failures");
});

test("a metric of a later release is named", () => {
  const hashers = { h: { ...passed.hashers.h, metric: "jaccard" } };
  expect(() => validateResults({ ...passed, hashers }, "f")).toThrow('it has the metric "jaccard". Upgrade hashproof');
});
