import { pairName } from "../../checks/figures/distinct-limits.ts";
import type { Failure, HasherResult, Outcome, Results } from "../../results/results.ts";
import { oneLine, percent } from "../../support/text.ts";
import { describeComparison } from "../changes.ts";
import { describeCurve } from "../curves.ts";
import { gravest, mergedCases } from "../gates.ts";
import { describeDistinct } from "../verdict.ts";

interface TestCase {
  name: string;
  outcome: Outcome;
  /** What was measured. */
  detail: string;
  failures: Failure[];
  accepted: Failure[];
}

/** One suite for each hasher, and one for the spec's own gate. What was not gated, or was accepted, is skipped. */
export function renderJUnit(results: Results): string {
  // A looser gate is the spec's doing, whichever hasher it is for.
  const suiteOf = ({ kind, hasher = "" }: Failure) =>
    kind !== "loosened" && Object.hasOwn(results.hashers, hasher) ? hasher : undefined;
  const gate = [
    ...(results.baseline ? [testCase("loosened", "pass", `Compared with ${results.baseline.source}.`)] : []),
    ...(results.snapshot ? [testCase("snapshot", "pass", results.snapshot.file)] : []),
  ];
  const suites = [
    ...Object.entries(results.hashers).map(([name, hasher]) => ({
      name,
      cases: withFailures(casesOf(results, name, hasher), results, (failure) => suiteOf(failure) === name),
    })),
    { name: "hashproof", cases: withFailures(gate, results, (failure) => suiteOf(failure) === undefined) },
  ].filter(({ cases }) => cases.length > 0);
  const body = suites.map(({ name, cases }) =>
    element(
      "testsuite",
      { name, ...tally(cases) },
      cases.map((each) => caseElement(name, each)),
    ),
  );
  const all = suites.flatMap(({ cases }) => cases);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", { name: "hashproof", ...tally(all) }, body)}\n`;
}

function testCase(name: string, outcome: Outcome, detail = ""): TestCase {
  return { name, outcome, detail, failures: [], accepted: [] };
}

/** A test has the same name whether it passes or fails, so that a CI system can follow it from run to run. */
function casesOf(results: Results, name: string, hasher: HasherResult): TestCase[] {
  const outcomeOf = (passed: boolean) => (passed ? "pass" : "fail");
  const compared = results.comparisons.filter((each) => each.hasher === name);
  const sentences = compared.map((each) => describeComparison(each, results)).join(" ");
  const gated = compared.some(({ compatibility }) => compatibility.required !== false);
  return [
    ...mergedCases(results, name, hasher).map(({ id, outcome, mean, min, matchRate, limits }) =>
      testCase(id, outcome, `mean ${percent(mean)}, min ${percent(min)}, match rate ${percent(matchRate)} (${limits})`),
    ),
    ...hasher.curves.map((curve) => testCase(curve.id, curve.outcome, describeCurve(curve))),
    ...(hasher.controls ? [testCase("control", hasher.controls)] : []),
    testCase("distinct", hasher.distinct?.outcome ?? "ungated", describeDistinct(hasher)),
    ...hasher.checks.map(({ expect, actual, passed }) => testCase(expect, outcomeOf(passed), `${actual ?? ""}`)),
    ...hasher.pairs.map((pair) => testCase(pairName(pair), outcomeOf(pair.passed), percent(pair.similarity))),
    ...(compared.length > 0 ? [testCase("compatibility", gated ? "pass" : "ungated", sentences)] : []),
    ...(compared.some((each) => each.separation ?? each.falseMatches?.gated) ? [testCase("separation", "pass")] : []),
    ...(compared.some(({ overall }) => overall.length > 0) ? [testCase("regression", "pass")] : []),
  ];
}

/** Each of a suite's failures goes to the test of its check, its case or its kind, which is added if there is none. */
function withFailures(cases: TestCase[], results: Results, belongs: (failure: Failure) => boolean): TestCase[] {
  const byName = new Map<string, TestCase>();
  for (const each of cases) {
    if (gravest([byName.get(each.name)?.outcome, each.outcome]) === each.outcome) byName.set(each.name, each);
  }
  const testOf = (failure: Failure) => {
    const name = failure.check ?? failure.case ?? failure.kind;
    return byName.get(name) ?? byName.set(name, testCase(name, "ungated")).get(name)!;
  };
  for (const failure of results.accepted.filter(belongs)) {
    testOf(failure).accepted.push(failure);
    // A case has other gates than the one that was waived, and its outcome already allows for that.
    if (failure.case === undefined) testOf(failure).outcome = "ungated";
  }
  for (const failure of results.failures.filter(belongs)) {
    testOf(failure).failures.push(failure);
    testOf(failure).outcome = "fail";
  }
  return [...byName.values()];
}

function tally(cases: TestCase[]): Record<string, number> {
  const amount = (outcome: Outcome) => cases.filter((each) => each.outcome === outcome).length;
  return { tests: cases.length, failures: amount("fail"), errors: 0, skipped: amount("ungated") };
}

function caseElement(classname: string, { name, outcome, detail, failures, accepted }: TestCase): string {
  const messages = failures.map(({ message }) => message);
  const failure = { type: failures[0]?.kind ?? "expectation", message: messages[0] ?? detail };
  const skipped = accepted.length > 0 ? `Accepted: ${accepted.map(({ message }) => message).join(" ")}` : "Not gated.";
  return element("testcase", { classname, name }, [
    ...(outcome === "fail" ? [element("failure", failure, messages.map(xmlText))] : []),
    ...(outcome === "ungated" ? [element("skipped", { message: skipped }, [])] : []),
    ...(detail ? [`<system-out>${xmlText(detail)}</system-out>`] : []),
  ]);
}

function element(tag: string, attributes: Record<string, string | number>, children: string[]): string {
  const open = [tag, ...Object.entries(attributes).map(([key, value]) => `${key}="${xmlText(String(value))}"`)].join(
    " ",
  );
  return children.length === 0 ? `<${open}/>` : [`<${open}>`, ...children, `</${tag}>`].join("\n");
}

/** XML cannot hold control characters, lone surrogates, U+FFFE or U+FFFF, even as references. */
function xmlText(text: string): string {
  return oneLine(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
