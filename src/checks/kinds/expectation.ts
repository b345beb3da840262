import { zip } from "es-toolkit";
import { isMatch } from "../../metrics/match.ts";
import type { CaseResult, CurveResult, Expectation, FixtureResult, LimitResult } from "../../results/results.ts";
import { asName, asPath, listOf, type Message, message } from "../../support/message.ts";
import { count, percent } from "../../support/text.ts";
import type { CheckInput, CheckKind, FoundFailure, ListedCheck } from "../define.ts";
import { curvesOf, firstBreak, pointsThatMustHold } from "../figures/curves.ts";
import { entriesFor } from "../figures/hasher.ts";
import { LIMITED_FIGURES } from "../figures/limited.ts";
import { type Threshold, thresholdInWords } from "../threshold-words.ts";
import { describeCurve, formatFigureAndLimit } from "../words.ts";
import { pairChecks, pairFailures } from "./listed-pairs.ts";
/** The spec's own limits: each test's `expect` and `holds-to`, `distinct.expect`, and the pairs that must match. */
export const expectation: CheckKind = {
  kind: "expectation",
  advice: ["Fix the hasher, or change the spec if the new figure is acceptable."],
  ofRobustness: true,
  list: ({ hashers }) =>
    Object.entries(hashers).flatMap(([hasher, { cases, curves, checks, pairs }]) =>
      [
        ...cases.map(caseCheck),
        ...curves.flatMap(curveChecks),
        ...checks.map(({ expect, actual }) => ({ check: expect, detail: actual?.toString() })),
        ...pairChecks(pairs, "match"),
      ].map((check) => ({ ...check, hasher })),
    ),
  findFailures: (input) =>
    Object.keys(input.figures.hashers).flatMap((hasher) =>
      [
        ...caseFailures(input, hasher),
        ...curveFailures(input, hasher),
        ...figureFailures(input, hasher),
        ...pairFailures(input, hasher, "match"),
      ].map((finding) => ({ hasher, ...finding })),
    ),
};

const LIMIT_WORDS: Record<Expectation, string> = {
  "min-similarity": "min ≥",
  "mean-similarity": "mean ≥",
  "match-rate": "match rate ≥",
  "max-similarity": "max ≤",
};

const limitInWords = (expect: Expectation, limit: number) =>
  `${LIMIT_WORDS[expect]} ${Number((limit * 100).toPrecision(10))}%`;

function caseCheck({ id, checks, mean, min, matchRate }: CaseResult): ListedCheck {
  const detail = `mean ${percent(mean)}, min ${percent(min)}, match rate ${percent(matchRate)}`;
  if (checks.length === 0) return { case: id, detail, outcome: "ungated" };
  return { case: id, detail, limit: checks.map(({ expect, limit }) => limitInWords(expect, limit)).join(", ") };
}

/** The curve's own check, and the limit that `holds-to` puts on each case up to its value. */
function curveChecks(curve: CurveResult): ListedCheck[] {
  const { id: check, limit, required, outcome } = curve;
  const points = pointsThatMustHold(curve.points, limit).map(
    (point): ListedCheck => ({
      case: point.case,
      outcome: point.matchRate < required ? "fail" : "pass",
      limit: limitInWords("match-rate", required),
    }),
  );
  return [{ check, outcome, detail: describeCurve(curve) }, ...points];
}

function caseFailures({ spec, figures }: CheckInput, name: string): FoundFailure[] {
  const hasher = figures.hashers[name]!;
  return zip(entriesFor(name, spec.cases), hasher.cases).flatMap(([{ id, test, limits }, { checks, similarities }]) =>
    checks.flatMap((check, index) => {
      if (check.passed) return [];
      const subject = message`${asName(name)} after ${asName(id)}${test === undefined ? "" : message` (${asName(test)})`}`;
      const explanation = explainLimit(check, hasher, similarities, figures.fixtures);
      return { case: id, line: limits[index]!.line, message: message`${subject}: ${explanation}` };
    }),
  );
}

function explainLimit(check: LimitResult, rule: Threshold, similarities: number[], fixtures: FixtureResult[]): Message {
  const { expect, limit, actual } = check;
  const [got, wanted] = formatFigureAndLimit(actual, limit);
  const sign = expect === "max-similarity" ? -1 : 1;
  const isAtFault = (value: number) => (expect === "match-rate" ? !isMatch(rule, value) : sign * value < sign * limit);
  const atFault = [...similarities.keys()]
    .filter((index) => isAtFault(similarities[index]!))
    .sort((a, b) => sign * (similarities[a]! - similarities[b]!));
  const names = listOf(atFault.map((index) => asPath(fixtures[index]!.path)));
  const some = `${atFault.length} of ${count(fixtures.length, "fixture")}`;
  switch (expect) {
    case "min-similarity":
      return message`the lowest similarity is ${got}, expected at least ${wanted}. ${some} fell short: ${names}.`;
    case "max-similarity":
      return message`the highest similarity is ${got}, expected at most ${wanted}. ${some} stayed too close: ${names}.`;
    case "mean-similarity":
      return message`the mean similarity is ${got}, expected at least ${wanted}. Lowest: ${names}.`;
    case "match-rate":
      return message`the match rate is ${got}, expected at least ${wanted}. ${some} fell below the threshold of ${thresholdInWords(rule)}: ${names}.`;
  }
}

function curveFailures({ spec, figures }: CheckInput, name: string): FoundFailure[] {
  return zip(curvesOf(entriesFor(name, spec.cases)), figures.hashers[name]!.curves).flatMap(([planned, curve]) => {
    const { id, outcome, points, required, holdsTo, limit, unit } = curve;
    if (outcome !== "fail") return [];
    const broken = points[firstBreak(points, required)]!;
    const [got, must] = formatFigureAndLimit(broken.matchRate, required);
    const reach = holdsTo === undefined ? "holds nowhere" : `holds to ${holdsTo}${unit}`;
    return {
      case: broken.case,
      check: id,
      line: planned.holdsTo!.line,
      message: message`${asName(name)} on ${asName(id)} ${reach}, expected ${limit!}${unit}. At ${broken.value}${unit} ${got} of the copies match, and ${must} must.`,
    };
  });
}

function figureFailures({ spec, figures }: CheckInput, name: string): FoundFailure[] {
  const { checks, distinct } = figures.hashers[name]!;
  return zip(entriesFor(name, spec.distinct.limits), checks).flatMap(
    ([{ line }, { expect, limit, actual, passed }]) => {
      if (passed) return [];
      const figure = LIMITED_FIGURES[expect];
      const subject = distinct && figure.subject?.(distinct);
      const needs = distinct
        ? (figure.needs?.(distinct) ?? "a test whose edits are meant to match")
        : "two different images";
      const [got, wanted] = figure.isCount ? [actual?.toFixed(1), limit] : formatFigureAndLimit(actual ?? 0, limit);
      const fault =
        actual === undefined
          ? message`cannot be measured. That takes ${needs}`
          : `is ${got}, expected at ${expect.startsWith("max") ? "most" : "least"} ${wanted}`;
      const whose = subject === undefined ? "" : message` of ${asPath(subject)}`;
      return { check: expect, line, message: message`${asName(name)}: the ${figure.name}${whose} ${fault}.` };
    },
  );
}
