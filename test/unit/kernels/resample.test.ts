import { expect, test } from "vitest";
import { scoped } from "../../../src/kernels/memory.ts";
import { resample } from "../../../src/kernels/resample.ts";
import { noise, sha256 } from "../../support/pixels.ts";
import { readJson } from "../../support/workspace.ts";

test.each([12, 13])("resampling equals Pillow %i's to the bit", (pillow) => {
  for (const line of readJson(`test/golden/resample-${pillow}.json`)) {
    const [width, height, channels, toWidth, toHeight, filter, expected] = line.split(" ");
    const resized = scoped(() =>
      sha256(resample(noise(+width, +height, +channels), +toWidth, +toHeight, filter, pillow).data),
    );
    expect(resized.slice(0, 16), line).toBe(expected);
  }
});
