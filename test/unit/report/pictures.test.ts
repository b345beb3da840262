import fc from "fast-check";
import { expect, it } from "vitest";
import { choosePictures } from "../../../src/report/html/choose-pictures.ts";
import { listingOf } from "../../../src/report/html/listing.ts";
import { imageKey } from "../../../src/report/html/view.ts";

const upTo = (length) => Array.from({ length }, (_, at) => at);

/** No two examples share an image, so each costs two pictures. */
function viewWith(hashers, cases) {
  const examples = (name) =>
    upTo(12).map((rank) => ({ images: [{ path: `${name} ${rank}` }, { path: `${name} ${rank}`, case: "c" }] }));
  return {
    findings: [],
    comparisons: [],
    cases: [],
    gridFixtures: [],
    hashers: upTo(hashers).map((name) => ({
      name,
      datasets: [],
      databases: [],
      cells: upTo(cases).map((id) => ({ outcome: "pass", worst: examples(`${name} ${id}`) })),
    })),
  };
}

function pictured(view, limit, isAvailable = () => true) {
  const budget = { limit, isAvailable, costOfFile: () => 0, costOfPicture: () => 1 };
  const { chosen, unavailable } = choosePictures(view, budget);
  const byImage = Object.fromEntries(chosen.map((image) => [imageKey(image), {}]));
  const listing = listingOf({ byImage, unavailable: unavailable.map(imageKey) });
  const lengths = view.hashers.map(({ cells }) => cells.map(({ worst }) => listing.listed(worst).length));
  return { chosen, lengths, ...listing };
}

it("spends the budget on what is listed, evenly among hashers and cases", () => {
  const sizes = [fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 2, max: 900 })];
  const sum = (values) => values.reduce((a, b) => a + b);
  const spread = (values) => Math.max(...values) - Math.min(...values);
  fc.assert(
    fc.property(...sizes, (hashers, cases, limit) => {
      const { chosen, lengths } = pictured(viewWith(hashers, cases), limit);
      const affordable = Math.min(Math.floor(limit / 2), 350, hashers * cases * 12);
      expect([chosen.length, sum(lengths.flat())]).toEqual([2 * affordable, affordable]);
      expect(spread(lengths.flat())).toBeLessThanOrEqual(1);
      expect(spread(lengths.map(sum))).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("pictures one example for each finding, whatever it costs", () => {
  const view = viewWith(1, 2);
  const failures = view.hashers[0].cells.map(({ worst }) => ({ hasher: 0, evidence: worst }));
  expect(pictured({ ...view, findings: [{ failures }] }, 0).lengths).toEqual([[1, 0]]);
});

it("lists by name only an example whose image is not at hand", () => {
  const view = viewWith(1, 1);
  const { listed, isPictured } = pictured(view, 4, ({ path }) => path !== "0 0 1");
  expect(listed(view.hashers[0].cells[0].worst).map(isPictured)).toEqual([true, false, true]);
});

it("adds a fixture's edits whole or not at all", () => {
  const cases = upTo(59).map((id) => ({ id: `${id}` }));
  const view = { ...viewWith(1, 0), cases, gridFixtures: ["a", "b", "c", "d"] };
  expect([0, 119, 120, 179, 999].map((limit) => pictured(view, limit).chosen.length)).toEqual([60, 60, 120, 120, 240]);
});
