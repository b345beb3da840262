import fc from "fast-check";
import { expect, it } from "vitest";
import { addressOf, placeAt } from "../../../src/report/html/address.ts";

const options = { seed: 1, numRuns: 50 };
const name = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1 }),
  fc.constantFrom("__proto__", "a&b=c", "#?%2", "x+y z", "resize(scale=0.9)+jpeg(quality=80)"),
);
const viewWith = (hasher, id, image) => ({ hashers: [{ name: hasher, cells: [{ case: id }] }], gridFixtures: [image] });

it("reads back the place that it wrote, whatever the names", () => {
  fc.assert(
    fc.property(name, name, name, fc.boolean(), fc.nat(1000), (hasher, id, image, flag, step) => {
      const place = {
        ...{ section: "grid", hasher, case: id, image, worstFirst: true, sortBy: hasher },
        ...{ showMean: flag, onlyFailed: !flag, thresholds: new Map([[hasher, step / 1000]]) },
      };
      const { hash } = new URL(addressOf(place), "file:///report.html");
      expect(placeAt(hash, viewWith(hasher, id, image), ["grid"])).toEqual(place);
    }),
    options,
  );
});

it.each([
  "",
  "#page?hasher=gone&case=flip&image=../secret.jpg&by=constructor",
  "#%E0%A4%A?threshold.h=NaN&threshold.gone=0.5",
  "#?threshold.h=1e99",
  "#?threshold.h=",
])("keeps nothing of the address %j", (address) => {
  expect(addressOf(placeAt(address, viewWith("h", "flip", "a.jpg"), ["grid"]))).toBe("#");
});
