import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { viewOf } from "../../../src/report/html/build-view.ts";
import { barOutlineOf, cutAt, rocOf, stepAt } from "../../../src/report/html/thresholds.ts";
import { countFrom, tallyOf, thresholdOfStep } from "../../../src/results/histogram.ts";
import { textOf } from "../../../src/support/message.ts";
import { quote } from "../../../src/support/text.ts";

import { judged } from "../../support/made-up-run.ts";

it("calls a copy a false match only where the spec forbids it to match", () => {
  const tests = [
    { transform: "flip", expect: { "max-similarity": 0.5 } },
    { transform: "grayscale", expect: { "max-similarity": 0.99 } },
  ];
  const { cells } = viewOf(judged({ spec: { tests } })).hashers[0];
  expect(cells.map(({ worst, mustDiffer }) => [worst[0].mustDiffer, mustDiffer])).toEqual([
    [true, true],
    [false, false],
  ]);
});

it("pictures the fixtures that a failure names, also among equals", () => {
  const tests = [{ transform: "flip", expect: { "max-similarity": 0.5 } }];
  const [{ message, evidence }] = viewOf(judged({ spec: { tests } })).findings[0].failures;
  expect(textOf(message)).toContain(evidence.map(({ images }) => quote(images[0].path)).join(", "));
});

it("puts the figure at fault in a failed cell, with its limit", () => {
  const tests = [
    { transform: "flip", expect: { "min-similarity": 0.99 } },
    { transform: "grayscale", expect: { "max-similarity": 0.5 } },
    { transform: "sharpen", expect: { "match-rate": 1 } },
  ];
  const { cells } = viewOf(judged({ spec: { tests }, score: () => 0.95 })).hashers[0];
  expect(cells.map(({ fault }) => fault && `${fault.text} ${fault.reason}`)).toEqual([
    "lowest 95.0% needs ≥ 99.0%",
    "highest 95.0% needs ≤ 50.0%",
    undefined,
  ]);
});

describe("the page's arithmetic", () => {
  const options = { seed: 1 };
  const scores = fc.array(
    fc.nat(96).map((agreeing) => agreeing / 96),
    { minLength: 1 },
  );

  it("has any name of a hasher as a part of its own", () => {
    const name = fc.string({
      unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(...'"`\\\n\x85')),
    });
    fc.assert(
      fc.property(name, (ending) => {
        const text = `h${ending}h`;
        const spec = {
          hashers: { [text]: { type: "phash" } },
          tests: [{ transform: "flip", expect: { "match-rate": 1 } }],
        };
        const stored = JSON.parse(JSON.stringify(judged({ spec, fixtures: 3, score: () => 0.5 })));
        expect(viewOf(stored).findings[0].failures[0].message[0]).toEqual({ kind: "name", text });
      }),
      options,
    );
  });

  it("puts the slider at the very step of an advised threshold", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 4096 }), fc.nat(), (steps, any) => {
        const step = any % (steps + 1);
        const threshold = thresholdOfStep(step, steps);
        expect([step / steps >= threshold, (step - 1) / steps >= threshold]).toEqual([true, false]);
        expect(stepAt(threshold, steps)).toBeCloseTo(step);
      }),
      options,
    );
  });

  it("names a cut by the advised or the spec's own threshold, and not by a second number", () => {
    const hasher = { bits: 96, threshold: 0.8 };
    const distinct = { histograms: { copies: [], different: [] }, advised: { threshold: 0.67 } };
    expect([65, 77, 70].map((step) => cutAt(step, hasher, distinct).threshold)).toEqual([0.67, 0.8, 0.72]);
  });

  it("puts every score in the bar that covers it", () => {
    fc.assert(
      fc.property(scores, (values) => {
        const outline = barOutlineOf(tallyOf(values), 96);
        for (const [at, { x, y }] of outline.slice(0, -1).entries()) {
          const inside = values.filter((value) => value > x && value <= outline[at + 1].x);
          expect(y).toBeCloseTo(inside.length / values.length);
        }
        expect(outline.reduce((sum, { y }) => sum + y, 0)).toBeCloseTo(1);
      }),
      options,
    );
  });

  it("draws a ROC curve through the rates at every threshold", () => {
    fc.assert(
      fc.property(scores, scores, (copies, different) => {
        const rate = (values, threshold) => countFrom(tallyOf(values), threshold) / values.length;
        const roc = rocOf(tallyOf(copies), tallyOf(different));
        for (const threshold of [...copies, ...different])
          expect(roc).toContainEqual({ x: rate(different, threshold), y: rate(copies, threshold) });
      }),
      options,
    );
  });
});
