import { describe, expect, test } from "vitest";
import { crop } from "../../src/kernels/geometry.ts";
import { decode } from "../../src/media/decode.ts";
import { edit, meanOf } from "../support/pixels.ts";
import { photo, readJson } from "../support/workspace.ts";

const coffee = await decode(photo("objects/coffee.jpg"), "stored");
const changeIn = (image, original) => meanOf(image, (value, at) => Math.abs(value - original.data[at]));

describe.each(Object.entries(readJson("test/golden/transforms_imagenet_c.json")))("corruption %s", (kind, levels) => {
  const original = crop(coffee, 100, 50, 224, 224);
  // Fog and frost cover the picture with a few large random shapes, so a mean of twelve still wanders.
  const [seeds, tolerance] = ["fog", "frost"].includes(kind) ? [12, 0.2] : [4, 0.1];

  test.each([1, 2, 3, 4, 5])("at severity %d changes a photo as much as imagecorruptions does", async (severity) => {
    let [mean, change] = [0, 0];
    for (let seed = 0; seed < seeds; seed++) {
      const result = await edit(original, { corruption: { kind, severity } }, seed);
      mean += meanOf(result) / seeds;
      change += changeIn(result, original) / seeds;
    }
    expect(Math.abs(mean / levels[severity - 1].mean - 1)).toBeLessThan(tolerance);
    expect(Math.abs(change / levels[severity - 1].change - 1)).toBeLessThan(tolerance);
  });
});
