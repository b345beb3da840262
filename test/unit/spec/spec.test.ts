import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { parseSpec } from "../../../src/spec/spec.ts";
import { errorOf } from "../../support/spec-error.ts";
import { readJson } from "../../support/workspace.ts";

const HEAD = "fixtures: photos\nhashers:\n  pdq: { type: pdq }\n";
const withTest = (lines) => `${HEAD}tests:\n  - ${lines.replaceAll("\n", "\n    ")}\n`;
const ONNX =
  "fixtures: p\nhashers:\n  n:\n    type: onnx\n    model: LICENSE\n    input: { size: 224, mean: 0.5, std: 0.5 }\n";
const ids = (transform) => parseSpec(withTest(`transform: ${transform}`), "s.yml").cases.map(({ id }) => id);

test("sweeps multiply, within a step and along a chain", () => {
  expect(ids("{ jpeg: { quality: [90, 60] } }")).toEqual(["jpeg(quality=90)", "jpeg(quality=60)"]);
  expect(ids("[{ rotate: { degrees: [5, -5] } }, { flip: { axis: [horizontal, vertical] } }]")).toEqual([
    "rotate(degrees=5)+flip",
    "rotate(degrees=5)+flip(axis=vertical)",
    "rotate(degrees=-5)+flip",
    "rotate(degrees=-5)+flip(axis=vertical)",
  ]);
});

test("no-break spaces and lone CRs read as the clean text does", () => {
  const text = withTest("transform:\n  jpeg:\n    quality: 60");
  for (const messy of [text.replaceAll("\n", "\r"), text.replace(/ (?!})/g, "\u00a0")])
    expect(parseSpec(messy, "s.yml").cases).toEqual(parseSpec(text, "s.yml").cases);
});

test("a case keeps its id however it is spelled", () => {
  for (const spelling of ["flip", "[flip]", "{ flip: }", "{ flip: {} }", "{ flip: { axis: horizontal } }"])
    expect(ids(spelling)).toEqual(["flip"]);
  expect(ids("{ rotate: { expand: true, degrees: 5.0 } }")).toEqual(["rotate(degrees=5,expand=true)"]);
});

test("defaults: PDQ's threshold, 0.85 for projected bits, and the distinct check", () => {
  const spec = parseSpec(`${ONNX}    projection: { bits: 96 }\n    version: 1.10\n  pdq: { type: pdq }`, "s.yml");
  expect(spec.hashers).toMatchObject([
    { rule: { threshold: 0.85 }, version: "1.10" },
    { rule: { threshold: 225 / 256 } },
  ]);
  expect(spec.distinct.gate.limit).toBe(0.01);
  expect(parseSpec(`${HEAD}distinct: false`, "s.yml").distinct.gate).toBeUndefined();
});

test.each([
  [withTest("transform: rotat"), '5:16: unknown transform "rotat". Did you mean "rotate"?'],
  [withTest("transform: [flip, { jpg: { quality: 5 } }]"), '5:25: unknown transform "jpg". Did you mean "jpeg"?'],
  [withTest("transform: jpeg"), '5:5: "jpeg" needs "quality". For example, quality: 60'],
  [withTest("transform: { jpeg: 60 }"), '5:24: "jpeg" must be a mapping, not 60. For example, jpeg: { quality: 60 }'],
  [withTest("transform: { jpeg: { qualty: 60 } }"), '5:26: unknown key "qualty". Did you mean "quality"?'],
  [
    withTest("transform: { jpeg: { quality: [90, 0.6] } }"),
    /^s.yml:5:40: an entry of "quality" must be .* Write 60\.$/,
  ],
  [withTest("transform: { jpeg: { quality: [] } }"), '5:35: "quality" is empty. For example, quality: 60'],
  [withTest("transform: { flip: { axis: vertcal } }"), '5:32: "axis" cannot be "vertcal". Did you mean "vertical"?'],
  [
    withTest("transform: { crop: { amount: 10 } }"),
    '5:34: "amount" must be at least 0 and below 1, not 10. Write 0.1.',
  ],
  [withTest("transform: { blur: { sigma: .nan } }"), /^s.yml:5:33: "sigma" must be a number/],
  [withTest("transform: { flip: , grayscale: }"), /^s.yml:5:26: .*To chain them, write a list: \[flip, grayscale\]\.$/],
  [withTest("transform: []"), /^s.yml:5:16: the chain is empty/],
  [withTest("transform: flip\nexpects: { match-rate: 1 }"), '6:5: unknown key "expects". Did you mean "expect"?'],
  [
    withTest("transform: flip\nexpect: { min_similarity: 1 }"),
    '6:15: unknown key "min_similarity". Did you mean "min-similarity"?',
  ],
  [
    withTest("transform: flip\nexpect: { min-similarity: 85 }"),
    '6:31: "min-similarity" must be from 0 to 1, not 85. Write 0.85.',
  ],
  [
    withTest("transform: flip\nexpect: { match-rate: 90% }"),
    '6:27: "match-rate" must be a number, not "90%". Write 0.9.',
  ],
  [
    withTest("transform: flip\nexpect:\n  match-rate: 0,9"),
    '7:19: "match-rate" must be a number, not "0,9". Write 0.9.',
  ],
  [
    withTest("transform: flip\nexpect: { match-rate:0.9 }"),
    '6:15: unknown key "match-rate:0.9". Put a space after the colon.',
  ],
  [withTest("transform: flip\nexpect:"), /^s.yml:6:5: "expect" must be a mapping, but is empty\. For example/],
  [withTest("transform: flip\nexpect: {}"), /^s.yml:6:13: "expect" is empty\. For example/],
  [withTest("transform: flip\nhashers: [pqd]"), '6:15: unknown hasher "pqd". Did you mean "pdq"?'],
  [withTest("transform: flip\nhashers: []"), /^s.yml:6:14: "hashers" is empty/],
  [
    withTest("transform: flip\nexpect: { match-rate: 1 }\nexpect: { match-rate: 0 }"),
    /^s.yml:7:5: not valid YAML.*Remove or rename/,
  ],
  [
    `${HEAD}distinct: { max-false-match: 0 }`,
    '4:13: unknown key "max-false-match". Did you mean "max-false-match-rate"?',
  ],
  [`${HEAD}  p: { type: pHash }`, '4:14: unknown hasher type "pHash". Did you mean "phash"?'],
  [`${HEAD}  p: { type: pdq, treshold: 1 }`, '4:19: unknown key "treshold". Did you mean "threshold"?'],
  [`${HEAD}  p: { type: pdq, threshold: 31 }`, /^s.yml:4:30: .*not a distance.*write max-distance: 31$/],
  [
    `${HEAD}  p: { type: pdq, threshold: 0.9, max-distance: 31 }`,
    /^s.yml:4:35: "max-distance" takes the place of "threshold"/,
  ],
  [`${HEAD}  p: { type: pdq, max-distance: 0.5 }`, /^s.yml:4:33: .*"max-distance"/],
  [`${HEAD}regression: { against: [pdq] }`, /^s.yml:4:24: "against" must be a mapping.*$/],
  [`${HEAD}  dhash:`, /^s.yml:4:3: hasher "dhash" needs a "type".*\{ type: dhash \}$/],
  [ONNX, /^s.yml:3:3: hasher "n" needs a "threshold"/],
  [`${ONNX}    projection: { file: m.npy }`, '7:25: there is no file "m.npy". Paths are relative to the spec.'],
  [
    `${ONNX}    projection: { file: LICENSE, bits: 8 }`,
    /^s.yml:7:17: "projection" takes exactly one of "bits" and "file"/,
  ],
  ["fixtures: p\nhasher: { a: { type: pdq } }", '2:1: unknown key "hasher". Did you mean "hashers"?'],
  ["fixtures:\n  - p\n  - !p/old\n", /^s.yml:3:5: .*Put text that starts with "!" in quotes\.$/],
  ["fixtures: *.jpg", /^s.yml:1:11: .*Put text that starts with "\*" in quotes\.$/],
  ["hashers:\n\tpdq: 1", /^s.yml:2:1: .*Indent with spaces\.$/],
  ["", /^s.yml:1:1: the spec must be a mapping, but is empty/],
  ["fixtures: &a [*a]", /^s.yml:1:1: its aliases cannot be expanded/],
])("mistake %#", (text, expected) => {
  if (typeof expected === "string") expect(errorOf(text)).toBe(`s.yml:${expected}`);
  else expect(errorOf(text).split("\n")[0]).toMatch(expected);
});

test("every mistake is reported at once, in the order of the file, through aliases too", () => {
  const text = `${HEAD}  b: { type: nope }\ntests:\n  - &t { transform: flop, expect: { match-rate: 2 } }\n  - { <<: *t }\nsede: 1`;
  expect(errorOf(text).match(/^s.yml:\d+:\d+/gm)).toEqual(["s.yml:4:14", "s.yml:6:21", "s.yml:6:49", "s.yml:8:1"]);
});

test("too many cases are refused without being made", () => {
  const sweep = `{ jpeg: { quality: [${[...new Array(100).keys()].map((index) => index + 1)}] } }`;
  expect(errorOf(withTest(`transform: [${new Array(6).fill(sweep)}]`))).toContain(
    "1,000,000,000,000 cases, past the limit",
  );
});

describe("the repository's own spec", () => {
  const text = readFileSync("hashproof.yml", "utf8");

  test("fits the published schema, which refuses a typo", () => {
    const check = new Ajv({ strictTypes: false }).compile(readJson("schemas/spec.schema.json"));
    expect(check(parse(text))).toBe(true);
    expect(check(parse(text.replace("quality", "qualty")))).toBe(false);
  });
});
