import { expect, test } from "vitest";
import { areaUnderCurve, falseMatchBound } from "../src/judge/statistics.ts";
import { readJson } from "./support/workspace.ts";

const golden = readJson("test/golden/metrics.json");

test("AUC equals scikit-learn's, ties included", () => {
  const histogram = [...new Set(golden.pairs)]
    .sort()
    .map((value) => [value, golden.pairs.filter((each) => each === value).length]);
  expect(areaUnderCurve(golden.copies, histogram)).toBeCloseTo(golden.auc, 12);
});

test.each(Object.entries(golden.noMatchAmong))(
  "no match among %s images is SciPy's bound for half the pairs",
  (images, bound) => {
    expect(falseMatchBound(new Array(+images).fill(0))).toBeCloseTo(bound, 9);
  },
);

test("matches that share an image say less than as many that do not", () => {
  const among30 = (matches) => falseMatchBound([...matches, ...new Array(30 - matches.length).fill(0)]);
  expect(among30([6, 1, 1, 1, 1, 1, 1])).toBeGreaterThan(among30(new Array(12).fill(1)));
  expect(among30(new Array(12).fill(1))).toBeGreaterThan(6 / 435);
});
