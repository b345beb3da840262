import { describe, expect, test } from "vitest";
import { decode } from "../../../src/media/decode.ts";
import { store } from "../../../src/transforms/formats.ts";
import { differences, edit } from "../../support/pixels.ts";
import { FEW_PHOTOS, photo } from "../../support/workspace.ts";

const DOG = photo(FEW_PHOTOS[0]);

describe("file-formats", () => {
  test.each(store.params.properties.as.enum)("%s is the same picture", async (as) => {
    const original = await decode(DOG, "viewer");
    const expected = as.includes("grey") ? await edit(original, "grayscale") : original;
    const stored = await edit(original, { store: { as } });
    expect([stored.width, stored.height]).toEqual([original.width, original.height]);
    const { mean, max } = differences(stored.data, expected.data);
    if (/16|hidden/.test(as)) expect(max).toBeLessThanOrEqual(1);
    else expect(mean).toBeLessThan(as === "cmyk" ? 12 : 4);
  });
});
