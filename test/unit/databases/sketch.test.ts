import { expect, test } from "vitest";
import { entriesGone } from "../../../src/results/list-sketch.ts";
import { lookUpIn } from "../../support/lists.ts";

/** Consecutive numbers are the hardest entries for a digest to spread evenly. */
async function sketchOf(from, to) {
  const entries = Array.from({ length: to - from }, (_, at) => (from + at).toString(16).padStart(16, "0"));
  return (await lookUpIn(entries.join("\n"), [{ bits: 64, hex: "f".repeat(16) }], 1)).repeats.sketch;
}

test.each([1, 20, 3000])("of %i entries, the bound on those gone holds, and shows a swap", async (size) => {
  const before = await sketchOf(0, size);
  for (const added of [0, 1, size, 3 * size]) expect(entriesGone(before, await sketchOf(0, size + added))).toBe(0);
  const few = Math.floor(size / 20);
  expect(entriesGone(before, await sketchOf(few, size + few))).toBeLessThanOrEqual(few);
  for (const other of [size, Math.floor(1.1 * size)]) {
    const gone = entriesGone(before, await sketchOf(size, size + other));
    expect(gone).toBeGreaterThan(size / 10);
    expect(gone).toBeLessThanOrEqual(size);
  }
});
