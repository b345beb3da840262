import { expect, test } from "vitest";
import { parseSpec } from "../../../src/spec/spec.ts";

const OWN = "type: command, command: [tool]";

test.each([
  ["{ type: any, of: [a, pqd] }", 'unknown hasher "pqd"'],
  ["{ type: any, of: [a, h] }", "a member of itself"],
  ["{ type: all, of: [a, a] }", "listed twice"],
  ["{ type: any, of: [a, pdq], threshold: 0.9 }", '"threshold"'],
  ["{ type: pdq, preprocess: { crop: { amount: [0.1, 0.2] } } }", 'use "views"'],
  ["{ type: pdq, views: [none, { module: { path: package.json } }] }", "cannot be part of a hasher"],
  ["{ type: pdq, views: [nome] }", 'unknown transform "nome"'],
  [`{ ${OWN}, encoding: decimal }`, 'needs "bits"'],
  [`{ ${OWN}, compare: package.json }`, 'needs a "threshold"'],
  [`{ ${OWN}, compare: package.json, max-distance: 3 }`, "no distance"],
  [`{ ${OWN}, compare: package.json, threshold: 0.5, views: [none, flip] }`, "one answer for each image"],
])("%s is refused", (entry, mistake) => {
  const text = `fixtures: .\nhashers:\n  a: { type: ahash }\n  pdq: { type: pdq }\n  h: ${entry}`;
  expect(() => parseSpec(text, "hashproof.yml")).toThrow(mistake);
});
