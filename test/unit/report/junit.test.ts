import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { renderJUnit } from "../../../src/report/junit/index.ts";
import { judged, randomBits } from "../../support/made-up-run.ts";

/** Throws on anything that is not well-formed. */
function tagsOf(xml) {
  const tags = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => tags.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return tags;
}

const spec = { tests: [{ transform: "flip", expect: { "match-rate": 1 } }, { transform: "grayscale" }] };

test("a failed check fails its test, and an ungated case is skipped and not passed", () => {
  const tags = tagsOf(renderJUnit(judged({ spec, score: () => 0.5 })));
  expect(tags[0]).toMatchObject({ tag: "testsuites", tests: "3", failures: "1", skipped: "1" });
  const after = (name) => tags[tags.findIndex((each) => each.name === name) + 1];
  expect(after("flip")).toMatchObject({ tag: "failure", type: "expectation" });
  expect(after("grayscale").tag).toBe("skipped");
});

test("every kind of failure shows, also one that is no hasher's", () => {
  const baseline = judged({ spec });
  const results = judged({ baseline, fixtures: 29, original: (fixture) => randomBits(`other ${fixture}`) });
  const types = tagsOf(renderJUnit(results)).flatMap(({ tag, type }) => (tag === "failure" ? [type] : []));
  expect(types.sort()).toEqual(["compatibility", "loosened"]);
});

const outcomesOf = (results) => {
  const tags = tagsOf(renderJUnit(results));
  const verdict = (at) => (["failure", "skipped"].includes(tags[at]?.tag) ? tags[at].tag : "pass");
  return Object.fromEntries(tags.flatMap(({ tag, name }, at) => (tag === "testcase" ? [[name, verdict(at + 1)]] : [])));
};

test("an accepted failure is skipped, and not passed", () => {
  const stuck = (fixture) => ({ bits: 64, hex: `0000${randomBits(fixture).hex.slice(4)}` });
  const accept = ["compatibility", "loosened", "regression", "separation"];
  const lenient = { ...spec, distinct: { "max-false-match-rate": 0.01 } };
  const results = judged({
    spec: lenient,
    fixtures: 29,
    original: stuck,
    score: () => 0.9,
    baseline: judged({ spec }),
    accept,
  });
  expect(outcomesOf(results)).toEqual({
    ...Object.fromEntries(
      [...accept, "grayscale", "regression: flip", "regression: grayscale"].map((name) => [name, "skipped"]),
    ),
    flip: "pass",
    distinct: "pass",
  });
  expect(renderJUnit(results)).toContain('<skipped message="Accepted: &#34;h&#34;: 29 of 29 hashes changed');
});

test("a check has a test of its own, with one name whether it passes or fails", () => {
  const run = (limit, b) =>
    outcomesOf(
      judged({
        spec: { tests: [{ transform: "flip" }], distinct: { expect: { "min-separation": limit } } },
        original: (fixture) => randomBits(fixture || 1),
        pairs: [{ a: 0, b, expect: "differ", hashers: ["h"], line: 1 }],
      }),
    );
  const others = { flip: "skipped", distinct: "pass" };
  expect(run(0.1, 2)).toEqual({ ...others, "min-separation": "pass", "even/0.jpg and even/2.jpg differ": "pass" });
  expect(run(0.9, 1)).toEqual({
    ...others,
    "min-separation": "failure",
    "even/0.jpg and odd/1.jpg differ": "failure",
  });
});

test("suites are in the order of the spec's hashers", () => {
  const hashers = { z: { type: "phash" }, a: { type: "phash" } };
  const results = judged({ spec: { hashers, tests: [{ transform: "flip", hashers: ["a"] }] } });
  expect(tagsOf(renderJUnit(results)).flatMap(({ tag, name }) => (tag === "testsuite" ? name : []))).toEqual([
    "z",
    "a",
  ]);
});

test("any name leaves it well-formed", () => {
  const results = judged({ spec, score: () => 0.5 });
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."<>&\"'\0\n\x1b\uffff\ud800a😀", "]]>") }), (name) => {
      const failures = [{ ...results.failures[0], hasher: name, message: name }];
      const checks = results.checks.map((check) => ({ ...check, hasher: name, detail: name }));
      const tags = tagsOf(renderJUnit({ ...results, hashers: { [name]: results.hashers.h }, checks, failures }));
      expect(tags[0].failures).toBe("1");
    }),
  );
});
