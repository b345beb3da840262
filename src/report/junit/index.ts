import { slowdownCheckName } from "../../checks/kinds/slowdown.ts";
import type { Check, CheckOutcome } from "../../results/checks.ts";
import type { Results } from "../../results/results.ts";
import { groupBy } from "../../support/collections.ts";
import { oneLine } from "../../support/text.ts";
import { type Report, reportOf } from "../report.ts";
import { slowdownInWords } from "../size-and-speed.ts";

/** One test for each check, in one suite for each hasher and one for the whole run. */
export function renderJUnit(results: Results): string {
  const report = reportOf(results);
  const byHasher = groupBy(report.checks, ({ hasher }) => hasher);
  const ofRun = report.checks.filter(({ hasher }) => hasher === undefined);
  const groups = [...byHasher, ...(ofRun.length > 0 ? [["hashproof", ofRun] as const] : [])];
  const suites = groups.map(([name, checks]) => {
    const tests = checks.map((check) => testElement(name, check, report));
    return element("testsuite", { name, ...totals(checks) }, [...sizeProperties(name, results), ...tests]);
  });
  const root = element("testsuites", { name: "hashproof", ...totals(report.checks) }, suites);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

function sizeProperties(name: string, { hashers }: Results): string[] {
  const sizes = Object.entries(hashers[name]?.size ?? {});
  const properties = sizes.map(([key, value]) => element("property", { name: key, value }, []));
  return properties.length > 0 ? [element("properties", {}, properties)] : [];
}

function totals(checks: Check[]): Record<string, number> {
  const withOutcome = (wanted: CheckOutcome) => checks.filter(({ outcome }) => outcome === wanted).length;
  const [tests, failures] = [checks.length, withOutcome("fail")];
  return { tests, failures, errors: 0, skipped: tests - failures - withOutcome("pass") };
}

/** A check that neither passed nor failed becomes a skipped test. */
function testElement(classname: string, check: Check, report: Report): string {
  const { kind, hasher, name, outcome, limit } = check;
  const timing = report.results.timings?.find((each) => each.hasher === hasher && slowdownCheckName(each) === name);
  const detail = timing?.slowdown ? `It takes ${slowdownInWords(timing.slowdown)}.` : check.detail;
  const messages = report.failuresOf(check).map((failure) => failure.message);
  const skipped = (reason: string) => [element("skipped", { message: reason }, [])];
  const result = {
    pass: [],
    fail: [element("failure", { type: kind, message: messages[0] ?? detail ?? "" }, messages.map(xmlText))],
    accepted: skipped(`Accepted: ${messages.join(" ")}`),
    inconclusive: skipped("Not conclusive."),
    ungated: skipped("Not gated."),
  }[outcome];
  const output = detail ? [`<system-out>${xmlText(limit ? `${detail} (${limit})` : detail)}</system-out>`] : [];
  return element("testcase", { classname, name }, [...result, ...output]);
}

function element(tag: string, attributes: Record<string, string | number>, children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${xmlText(String(value))}"`);
  const open = tag + pairs.join("");
  return children.length === 0 ? `<${open}/>` : [`<${open}>`, ...children, `</${tag}>`].join("\n");
}

/** XML cannot hold control characters, lone surrogates, U+FFFE or U+FFFF, even as references. */
function xmlText(text: string): string {
  return oneLine(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
