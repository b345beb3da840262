import fc from "fast-check";
import { expect, test } from "vitest";
import { countPairs, joinCounts } from "../../../src/metrics/pairs.ts";
import { randomBits, wobble } from "../../support/made-up-run.ts";

test("pairs counted in parts equal pairs counted whole", () => {
  const embedding = (seed) => Float32Array.from({ length: 7 }, (_, index) => wobble(seed, index));
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 150 }),
      fc.integer({ min: 2, max: 4 }),
      fc.constantFrom(8, 64, 96, 256, 0),
      (length, of, bits) => {
        const task = {
          hashes: Array.from({ length }, (_, seed) => (bits ? randomBits(seed, bits) : embedding(seed))),
          threshold: 0.6,
        };
        expect(
          joinCounts(Array.from({ length: of }, (_, index) => countPairs({ ...task, part: { index, of } }))),
        ).toEqual(countPairs(task));
      },
    ),
    { numRuns: 25 },
  );
});
