// Fuzzes the spec's parser. It needs no bundle, but is too slow for the unit tier.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../support/spec-error.ts";

describe("the repository's own spec", () => {
  const text = readFileSync("hashproof.yml", "utf8");

  test("no slip in any key goes unnoticed", () => {
    const keys = [...text.matchAll(/(?<!#.*)[\w-]+(?=:)/g)].filter(({ 0: key }) => !["pdq", "phash"].includes(key));
    fc.assert(
      fc.property(fc.constantFrom(...keys), fc.nat(), ({ 0: key, index }, position) => {
        const at = index + (position % key.length);
        expect(errorOf(text.slice(0, at) + text.slice(at + 1))).toMatch(/^s.yml:\d+:\d+: /);
      }),
    );
  });

  test("any damage gives a spec or a located error, never a crash", () =>
    fc.assert(
      fc.property(
        fc.nat(text.length),
        fc.nat(30),
        fc.constantFrom("", "[]", "{}", "~", "7", "- ", ": ", "\n", "true"),
        (at, cut, put) => {
          expect(errorOf(text.slice(0, at) + put + text.slice(at + cut))).toMatch(/^(no error$|s.yml:\d+:\d+: )/);
        },
      ),
      { numRuns: 400 },
    ));
});
