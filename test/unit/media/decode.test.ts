import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scopedAsync } from "../../../src/kernels/memory.ts";
import { DecodeError, decode } from "../../../src/media/decode.ts";
import { differences } from "../../support/pixels.ts";
import { FEW_PHOTOS, photo, readJson } from "../../support/workspace.ts";

const golden = readJson("test/golden/images.json");
const sample = (name) => readFileSync(`test/golden/images/${name}`);
const DOG = photo(FEW_PHOTOS[0]);

test.each(Object.keys(golden))("%s decodes as Pillow reads it, and as a viewer shows it", async (name) => {
  const gap = async (mode) => {
    const [{ data }, expected] = [await decode(sample(name), mode), Buffer.from(golden[name][mode], "base64")];
    expect(data).toHaveLength(expected.length);
    return differences(data, expected).max;
  };
  // Their decoders round YUV differently.
  const slack = /heic|avif/.test(name) ? 2 : 0;
  expect(await gap("stored")).toBeLessThanOrEqual(slack);
  // Without a profile sharp assumes a printing press, and Pillow ideal inks.
  if (name !== "cmyk.jpg") expect(await gap("viewer")).toBeLessThanOrEqual(slack + 1);
});

test("a file that is cut short is refused, unless no pixel is missing", async () => {
  const cuts = fc.tuple(fc.constantFrom(...Object.keys(golden)), fc.integer({ min: 0, max: 99 }));
  await fc.assert(
    fc.asyncProperty(cuts, ([name, percent]) =>
      scopedAsync(async () => {
        const bytes = sample(name);
        const cut = await decode(bytes.subarray(0, Math.floor((bytes.length * percent) / 100)), "viewer").catch(
          (error) => error,
        );
        if (cut instanceof Error) expect(cut).toBeInstanceOf(DecodeError);
        else expect([...cut.data]).toEqual([...(await decode(bytes, "viewer")).data]);
      }),
    ),
    { numRuns: 400 },
  );
});

test("stray bytes between a JPEG's segments change nothing", async () => {
  const at = DOG.indexOf(Buffer.from([0xff, 0xdb]));
  const padded = Buffer.concat([DOG.subarray(0, at), Buffer.from([1, 2, 3]), DOG.subarray(at)]);
  expect(differences((await decode(padded, "viewer")).data, (await decode(DOG, "viewer")).data).max).toBe(0);
  await expect(decode(padded.subarray(0, -999), "viewer")).rejects.toThrow("cut short");
});
