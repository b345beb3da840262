import fc from "fast-check";
import { expect, test } from "vitest";
import { groupItems } from "../../../src/dataset/groups.ts";

const image = fc.record({ role: fc.constantFrom("fixture", "extra", "listed"), pixels: fc.constantFrom(..."abcdef") });

test("roles decide what is a fixture and what is counted, in whatever order the items come", () => {
  fc.assert(
    fc.property(fc.array(image, { maxLength: 12 }), (images) => {
      const items = images.map((each, id) => ({ ...each, id, path: `${id}`, sha256: `${id}` }));
      const { fixtures, fixtureIds, members } = groupItems(items, []);
      const withRole = (...roles) => items.filter(({ role }) => roles.includes(role));
      expect(fixtureIds).toEqual(withRole("fixture").map(({ id }) => id));
      const pictures = new Set(withRole("fixture", "extra").map(({ pixels }) => pixels));
      expect(members.map((id) => items[id].pixels).sort()).toEqual([...pictures].sort());
      for (const [position, { identicalTo = position }] of fixtures.entries()) {
        const { pixels } = items[fixtureIds[position]];
        expect(identicalTo).toBe(fixtureIds.findIndex((id) => items[id].pixels === pixels));
      }
    }),
  );
});
