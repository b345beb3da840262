import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { renderError, renderMarkdown } from "../../src/report/markdown/index.ts";
import { asName, asPath, message, textOf } from "../../src/support/message.ts";
import { outsideCode } from "../support/comment.ts";
import { project, runIn } from "../support/workspace.ts";

const pieces = [
  ..."`|\\<>*_[]()#@&\"'\n\r ~!$:",
  "```",
  "</details>",
  "<img src=x>",
  "@octocat",
  "#1",
  "http://a.b",
  "a",
  "\n::error::",
];
const nasty = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(""));

let sample;
beforeAll(async () => {
  sample = (
    await runIn(project({ tests: [{ transform: "flip", expect: { "match-rate": 1 } }, { transform: "grayscale" }] }))
  ).results;
});

/** `typed` is false for results from before messages had parts. */
function named(name, typed = true) {
  const hasher = { ...sample.hashers.phash, version: name };
  hasher.cases = hasher.cases.map((each) => ({ ...each, id: name, test: name }));
  const parts = message`Before ${asName(name)} and ${asPath(name)}.`;
  return renderMarkdown({
    ...sample,
    hashers: { [name]: hasher },
    checks: undefined,
    notices: [textOf(parts)],
    failures: [{ ...sample.failures[0], hasher: name, case: name, message: textOf(parts) }],
    messages: typed ? [parts] : undefined,
  });
}

test("no text of an uploaded results file makes an element, also when a message is split anywhere", () => {
  const tagsOf = (markdown) => outsideCode(markdown).match(/<\/?\w+/g);
  const uploaded = (text, cut) =>
    renderMarkdown({
      ...sample,
      checks: sample.checks.map((check) => ({ ...check, limit: `${text}.`, detail: text })),
      notices: [`${text}.`],
      messages: [[text.slice(0, cut), text.slice(cut), "."]],
    });
  const text = fc.oneof(nasty, fc.constant("www.a.invalid https://a.invalid")).map((each) => `a ${each}`);
  fc.assert(
    fc.property(text, fc.nat(24), (each, cut) => {
      expect(tagsOf(uploaded(each, cut))).toEqual(tagsOf(uploaded("a", 0)));
    }),
    { numRuns: 300 },
  );
});

test("in older results, a name in a message is text that makes no element, mention or reference", () => {
  const tagsOf = (markdown) => outsideCode(markdown).match(/<\/?\w+/g);
  fc.assert(
    fc.property(nasty, (name) => {
      expect(tagsOf(named(name, false))).toEqual(tagsOf(named("plain", false)));
      expect(outsideCode(named(name, false))).not.toMatch(/@octocat|#1/);
    }),
    { numRuns: 300 },
  );
});

test("whatever a name holds, it stays inside code and the page keeps its shape", () =>
  fc.assert(
    fc.property(nasty, (name) => {
      expect(outsideCode(named(name))).toBe(outsideCode(named("plain")));
      expect(outsideCode(renderError(name))).toBe(outsideCode(renderError("plain")));
    }),
    { numRuns: 300 },
  ));

test("an oversized report keeps its verdict and its failing rows, and closes what it opens", () => {
  const [failing, ungated] = sample.hashers.phash.cases;
  const cases = [...Array.from({ length: 5000 }, (_, index) => ({ ...ungated, id: `case ${index}` })), failing];
  const text = renderMarkdown({ ...sample, hashers: { phash: { ...sample.hashers.phash, cases } } }, 20_000);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(20_000);
  expect(text).toMatch(/^## ❌[\s\S]*\| ❌ \|.*`flip`[\s\S]*more rows[\s\S]*<\/details>\n$/);
});
