import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { snapshotOf, storedRunOf } from "../../../src/baseline/snapshot/convert.ts";
import { snapshotDifference } from "../../../src/baseline/snapshot/current.ts";
import { formatSnapshot, parseSnapshot } from "../../../src/baseline/snapshot/format.ts";
import { textOf } from "../../../src/support/message.ts";
import { judged, kindsOf, randomBits, wobble } from "../../support/made-up-run.ts";

const throughText = (results) => parseSnapshot(formatSnapshot(snapshotOf(results)), "s");

describe("as a baseline", () => {
  const embedding = (...keys) => Float32Array.from({ length: 16 }, (_, at) => wobble(...keys, at));
  /** `fault` makes a run worse in one of the four ways. */
  const runOf = (seed, embeds, fault, baseline) =>
    judged({
      spec: { hashers: { h: { type: "phash", threshold: fault === "loosened" ? 0.7 : 0.8 } } },
      original(fixture) {
        const key = fault === "separation" ? fixture % 3 : fault === "compatibility" ? -fixture : fixture;
        return embeds ? embedding(seed, key) : randomBits(`${seed} ${key}`);
      },
      score: (fixture, id) => Math.round(58 + 5 * wobble(seed, fixture, id) - (fault === "regression" ? 12 : 0)) / 64,
      baseline,
    });

  test("gives each of the four verdicts just as whole results do", () => {
    const faults = fc.constantFrom("regression", "separation", "compatibility", "loosened");
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), faults, (seed, embeds, fault) => {
        const before = runOf(seed, embeds);
        const against = runOf(seed, embeds, fault, storedRunOf(throughText(before), "s"));
        expect(kindsOf(against)).toContain(fault);
        expect(against).toEqual(runOf(seed, embeds, fault, before));
        expect(snapshotDifference(throughText(before), before)).toBeUndefined();
        expect(snapshotDifference(throughText(before), against)).toBeDefined();
      }),
      { numRuns: 24 },
    );
  });

  test("keeps any name on one line, and as it was", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (name) => {
        const { fixtures, ...results } = judged({ fixtures: 2 });
        const renamed = { ...results, fixtures: fixtures.map((each, at) => ({ ...each, path: `${name}\n"${at}` })) };
        expect(storedRunOf(throughText(renamed), "s").fixtures).toEqual(renamed.fixtures);
      }),
    );
  });

  test("is not out of date for another processor's rounding of an embedding, unless it must be exact", () => {
    const at = (noise, spec) =>
      judged({ spec, original: (fixture) => embedding(fixture).map((value, index) => value + noise * wobble(index)) });
    const exact = { regression: { compatible: "exact" } };
    expect(snapshotDifference(throughText(at(0)), at(1e-5))).toBeUndefined();
    expect(textOf(snapshotDifference(throughText(at(0)), at(0.1)))).toMatch(/lines of "h" have changed/);
    expect(snapshotDifference(throughText(at(0, exact)), at(1e-5, exact))).toBeDefined();
  });
});

test("a model's copies may move by exactly 2.5% of its bits, from any distance, and by no more", () => {
  const spec = { regression: { compatible: 0.99 } };
  const at = (distance) =>
    judged({ spec, fixtures: 2, original: (each) => randomBits(each, 160), score: () => 1 - distance / 160 });
  for (let distance = 0; distance < 20; distance++) {
    expect(snapshotDifference(throughText(at(distance)), at(distance + 4))).toBeUndefined();
    expect(snapshotDifference(throughText(at(distance)), at(distance + 5))).toBeDefined();
  }
});
