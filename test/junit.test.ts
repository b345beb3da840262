import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { renderJUnit } from "../src/report/junit.ts";
import { judged, randomBits } from "./support/trial.ts";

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
  expect(types.sort()).toEqual(["compatibility", "loosened", "loosened"]);
});

test("any name leaves it well-formed", () => {
  const results = judged({ spec, score: () => 0.5 });
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."<>&\"'\0\n\x1b\uffff\ud800a😀", "]]>") }), (name) => {
      const failures = [{ ...results.failures[0], hasher: name, message: name }];
      const tags = tagsOf(renderJUnit({ ...results, hashers: { [name]: results.hashers.h }, failures }));
      expect(tags[0].failures).toBe("1");
    }),
  );
});
