import fc from "fast-check";
import { expect, test } from "vitest";
import { schedule } from "../../../src/measure/schedule.ts";

test.each([
  ["one image", [5], 4, [4]],
  ["as many images as workers", [5, 5], 2, [1, 1]],
  ["one image more than workers", [5, 5, 5, 5, 5], 4, [1, 1, 1, 1, 4]],
  ["one huge image among small ones", [1, 1, 90, 1], 2, [2, 1, 1, 1]],
  ["empty files", [0, 0], 2, [1, 1]],
])("%s", (_, sizes, jobs, parts) => {
  expect(schedule(sizes, jobs).map((turn) => turn.parts)).toEqual(parts);
});

test("every image has one turn, largest first, and splitting adds at most two tasks a worker", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { minLength: 1 }), fc.integer({ min: 1, max: 16 }), (sizes, jobs) => {
      const turns = schedule(sizes, jobs);
      expect(turns.map(({ index }) => sizes[index])).toEqual(sizes.toSorted((a, b) => b - a));
      expect(new Set(turns.map(({ index }) => index)).size).toBe(sizes.length);
      expect(turns.every(({ parts }) => parts >= 1 && parts <= jobs)).toBe(true);
      expect(turns.reduce((extra, { parts }) => extra + parts - 1, 0)).toBeLessThanOrEqual(2 * jobs);
    }),
  );
});
