import type { Failure, HasherResult, Outcome, Results } from "../results/results.ts";
import { oneLine, percent } from "../text.ts";
import { describeComparison, describeCurve } from "./changes.ts";
import { describeDistinct, outcomesOf } from "./verdict.ts";

interface TestCase {
  name: string;
  outcome: Outcome;
  /** What was measured. */
  detail: string;
  failures: Failure[];
}

/** One suite for each hasher, and one for the spec's own gate. What was measured but not gated is skipped. */
export function renderJUnit(results: Results): string {
  const failuresOf = (hasher?: string) =>
    results.failures.filter(
      (each) => (Object.hasOwn(results.hashers, each.hasher ?? "") ? each.hasher : undefined) === hasher,
    );
  const gate = results.baseline ? [testCase("loosened", "pass", `Compared with ${results.baseline.source}.`)] : [];
  const suites = [
    ...Object.entries(results.hashers).map(([name, hasher]) => ({
      name,
      cases: withFailures(casesOf(results, name, hasher), failuresOf(name)),
    })),
    { name: "hashproof", cases: withFailures(gate, failuresOf(undefined)) },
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

function testCase(name: string, outcome: Outcome, detail: string): TestCase {
  return { name, outcome, detail, failures: [] };
}

function casesOf(results: Results, name: string, hasher: HasherResult): TestCase[] {
  const outcomes = outcomesOf(results, name, hasher);
  // Several tests may name one case, which is then gated if any of them gates it.
  const byId = new Map<string, TestCase>();
  for (const [index, { id, mean, min, matchRate }] of hasher.cases.entries()) {
    const detail = `mean ${percent(mean)}, min ${percent(min)}, match rate ${percent(matchRate)}`;
    if (!byId.has(id) || outcomes[index] !== "ungated") byId.set(id, testCase(id, outcomes[index]!, detail));
  }
  const compared = results.comparisons.filter((each) => each.hasher === name);
  const sentences = compared.map((each) => describeComparison(each, results)).join(" ");
  const gated = compared.some(({ compatibility }) => compatibility.required !== false);
  return [
    ...byId.values(),
    ...hasher.curves.map((curve) => testCase(curve.id, curve.outcome, describeCurve(curve))),
    testCase("distinct", hasher.distinct?.outcome ?? "ungated", describeDistinct(hasher)),
    // Those of these that did not pass are among the failures.
    ...hasher.checks.filter(({ passed }) => passed).map(({ expect, actual }) => testCase(expect, "pass", `${actual}`)),
    ...hasher.pairs
      .filter(({ passed }) => passed)
      .map(({ a, b, expect, similarity }) => testCase(`${a} and ${b} ${expect}`, "pass", percent(similarity))),
    ...(compared.length > 0 ? [testCase("compatibility", gated ? "pass" : "ungated", sentences)] : []),
    ...(compared.some(({ separation }) => separation) ? [testCase("separation", "pass", "")] : []),
  ];
}

/** Each failure goes to the test of its case or its kind, which is added if there is none. */
function withFailures(cases: TestCase[], failures: Failure[]): TestCase[] {
  const byName = new Map(cases.map((each) => [each.name, each]));
  for (const failure of failures) {
    const name = failure.case ?? failure.kind;
    if (!byName.has(name)) byName.set(name, testCase(name, "fail", ""));
    byName.get(name)!.failures.push(failure);
  }
  return [...byName.values()].map((each) => (each.failures.length > 0 ? { ...each, outcome: "fail" } : each));
}

function tally(cases: TestCase[]): Record<string, number> {
  const amount = (outcome: Outcome) => cases.filter((each) => each.outcome === outcome).length;
  return { tests: cases.length, failures: amount("fail"), errors: 0, skipped: amount("ungated") };
}

function caseElement(classname: string, { name, outcome, detail, failures }: TestCase): string {
  const messages = failures.map(({ message }) => message);
  const failure = { type: failures[0]?.kind ?? "expectation", message: messages[0] ?? detail };
  return element("testcase", { classname, name }, [
    ...(outcome === "fail" ? [element("failure", failure, messages.map(xmlText))] : []),
    ...(outcome === "ungated" ? [element("skipped", { message: "Not gated." }, [])] : []),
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
