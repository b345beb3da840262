import { expect, test } from "vitest";
import { renderMarkdown } from "../../../src/report/markdown/index.ts";
import { outsideCode } from "../../support/comment.ts";
import { judged, randomBits } from "../../support/made-up-run.ts";

const range = { tests: [{ transform: { rotate: { degrees: { from: 0, to: 20, steps: 4 } } } }] };
const holding = (degrees) => (_, id) => (Number(/\d+/.exec(id)?.[0] ?? 0) <= degrees ? 1 : 0);

test("a breaking point that moved gets arrows, bars and a chart of both runs", () => {
  const text = renderMarkdown(
    judged({ spec: range, score: holding(5), baseline: judged({ spec: range, score: holding(15) }) }),
  );
  expect(text).toContain("100.0% → 0.0% ▼ 100.0 | ▮▮▮▮▮▮▮▮▮▮");
  expect(text).toMatch(
    /```mermaid\n[^`]*bar \[100.0, 100.0, 0.0, 0.0, 0.0\]\n {2}line \[100.0, 100.0, 100.0, 100.0, 0.0\]\n```/,
  );
  expect(renderMarkdown(judged({ spec: range, score: holding(5) }))).not.toContain("mermaid");
});

test("a baseline of zero gives a change in points", () => {
  const text = renderMarkdown(judged({ baseline: judged({ score: () => 0 }) }));
  expect(text).toContain("0.0% → 95.0% ▲ 95.0");
  expect(text).not.toMatch(/NaN|Infinity/);
});

test("each case's mark comes with all that it was held to", () => {
  const spec = { tests: [{ ...range.tests[0], expect: { "holds-to": 5, "mean-similarity": 0 } }] };
  const rows = (options) =>
    renderMarkdown(judged({ spec, score: holding(0), ...options }))
      .match(/^.*`rotate\(degrees=(5|10)\)`.*%.*mean ≥.*$/gm)
      .map((row) => row.replace(/\| \| .* 0.0% /, ""));
  expect(rows()).toEqual(["| ❌ | mean ≥ 0%, match rate ≥ 95% |", "| ✅ | mean ≥ 0% |"]);
  const baseline = judged({ spec, score: holding(10) });
  expect(rows({ baseline })[1]).toBe("| ❌ | mean ≥ 0%, must not regress |");
  expect(rows({ baseline, accept: ["regression"] })[1]).toBe("| ✅ | mean ≥ 0%, regression accepted |");
});

test("what got worse is never crowded out by what stayed the same, and says what it is worse than", () => {
  const hashers = Object.fromEntries(["a", "b", "c", "d"].map((name) => [name, { type: "phash" }]));
  const spec = { hashers, regression: { against: { d: "a" } } };
  const score = (_, id, name) => (name === "d" && id.includes("30") ? 0.92 : 0.949);
  const text = renderMarkdown(judged({ spec, score, baseline: judged({ spec }) }));
  const [firstTable] = text.split("### What changed")[1].split("<details>");
  expect(firstTable.match(/^\|.*→.*$/gm)).toEqual([
    "| `d` | `jpeg(quality=30)` | mean | 95.0% → 92.0% ▼ 3.0 | ▮ | **worse** |",
    "| `d` against `a` | `jpeg(quality=30)` | mean | 94.9% → 92.0% ▼ 2.9 | ▮ | **worse** |",
  ]);
});

test("rounding neither hides one miss among thousands nor changes a limit", () => {
  const spec = {
    tests: [{ transform: "flip", expect: { "match-rate": 1, "min-similarity": 0.9995 } }],
    distinct: { "max-false-match-rate": 0.0001, "target-false-match-rate": 1e-9, expect: { "min-recall": 1 } },
  };
  const text = renderMarkdown(
    judged({ spec, fixtures: 2500, score: (fixture) => (fixture ? 1 : 0.5), original: (at) => randomBits(at % 900) }),
  );
  expect(text).toContain("| `flip` | 99.9% | 50.0% | 99.9% |");
  expect(text).toContain("is 50.00%, expected at least 99.95%");
  expect(text).toContain("(0.08%), expected at most 0.01%");
  expect(text).toContain("add some as `distinct.extra`.");
});

test("no free text of uploaded results becomes markup, a link or a mention", () => {
  const bait = "<img src=x> ![a](b) [c](http://a.b) www.a.b @octocat #1 GH-1 </details>\n# a | b";
  const closed = new Set(["unit", "outcome", "kind", "status", "verdict", "figure", "expect", "metric", "required"]);
  const results = judged({ spec: range, score: holding(5), baseline: judged({ spec: range, fixtures: 31 }) });
  const forged = JSON.parse(JSON.stringify(results), (key, value) =>
    typeof value === "string" && !closed.has(key) ? bait : value,
  );
  const page = outsideCode(renderMarkdown(forged));
  expect(page).toContain("octocat");
  expect(page).not.toMatch(/<img|<a |<h1|@octocat|#1|GH-1/);
  expect(page.split("</details>").length).toBe(page.split("<details>").length);
});
