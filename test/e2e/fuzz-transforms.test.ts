import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examples } from "../../scripts/docs/examples.ts";
import { allocate, scopedAsync } from "../../src/kernels/memory.ts";
import { transforms } from "../../src/transforms/index.ts";
import { edit, noise, sha256 } from "../support/pixels.ts";

const side = fc.integer({ min: 1, max: 70 });
const AWKWARD = [
  [1, 1],
  [9, 4],
  [700, 11],
  [11, 700],
];

async function expectRepeatable(transform, width, height) {
  const image = noise(width, height);
  const before = sha256(image.data);
  const after = async (litter) => {
    await scopedAsync(async () => allocate(Uint8Array, 8 << 20).fill(litter));
    return scopedAsync(async () => {
      const result = await edit(image, transform);
      expect(result.data.length).toBe(3 * Math.max(1, result.width * result.height));
      return sha256(result.data);
    });
  };
  expect(await after(0)).toBe(await after(255));
  expect(sha256(image.data)).toBe(before);
}

describe.each(examples)("$label", ({ transform }) => {
  test("leaves its input alone, and does not depend on what memory held before", () =>
    fc.assert(
      fc.asyncProperty(side, side, (width, height) => expectRepeatable(transform, width, height)),
      { numRuns: 8, examples: AWKWARD },
    ));
});

/** The ends of a parameter's range, or its choices. */
function extremesOf({ type, enum: choices, minimum, maximum, exclusiveMinimum, exclusiveMaximum }) {
  if (type === "boolean") return [false, true];
  if (type !== "number" && type !== "integer") return choices ?? [];
  return [minimum ?? exclusiveMinimum + 1e-3, maximum ?? exclusiveMaximum - 1e-3].filter(Number.isFinite);
}

test.each(examples.filter(({ name, label }) => name !== "one-of" && !/-\d$/.test(label)))(
  "$label takes any mix of extreme settings",
  ({ name, transform }) => {
    const extremes = Object.entries(transforms.get(name).params.properties)
      .filter(([key, schema]) => !["kind", "timeout"].includes(key) && extremesOf(schema).length > 0)
      .map(([key, schema]) => [key, fc.constantFrom(...extremesOf(schema))]);
    return fc.assert(
      fc.asyncProperty(fc.record(Object.fromEntries(extremes)), fc.constantFrom(...AWKWARD), (params, size) =>
        expectRepeatable({ [name]: { ...transform[name], ...params } }, ...size),
      ),
      { numRuns: 2 + 3 * extremes.length },
    );
  },
);
