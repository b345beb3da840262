import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findFault } from "../../../src/workers/tasks/controls.ts";

describe("the controls", () => {
  const probes = (names, steps) => names.map((name) => ({ input: name, name, steps }));
  const [originals, copies] = [probes(["a", "b", "c"]), probes(["b", "c", "a", "b"], [])];
  const twoBits = (value) => ({ bits: 2, hex: String(value) });

  test("never blame a function of the image alone, however often its hashes collide", () =>
    fc.assert(
      fc.asyncProperty(fc.func(fc.nat(2)), async (hashOf) => {
        const ask = async ({ input, steps }) => twoBits(typeof input === "string" ? hashOf(input, steps) : 3);
        expect(await findFault(ask, await ask(originals[0]), originals, copies)).toBeUndefined();
      }),
    ));

  test("always find a hasher that repeats itself for one of the copies", () =>
    fc.assert(
      fc.asyncProperty(fc.func(fc.nat(2)), fc.constantFrom(...copies), async (hashOf, unread) => {
        let last;
        const ask = async (probe) =>
          (last = probe === unread ? last : twoBits(typeof probe.input === "string" ? hashOf(probe.input) : 3));
        expect(await findFault(ask, await ask(originals[0]), originals, copies)).toMatchObject({ problem: "repeats" });
      }),
    ));
});
