import { readFileSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { scopedAsync } from "../src/kernels/memory.ts";
import { DecodeError, decode } from "../src/media/decode.ts";
import { store } from "../src/transforms/formats.ts";
import { tasks } from "../src/workers/tasks/index.ts";
import { differences, edit } from "./support/pixels.ts";
import { cli, FEW_PHOTOS, folderWith, photo, project, readJson, runIn } from "./support/workspace.ts";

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

test("a run takes every format under any name, and passes over what is no image", async () => {
  const images = {
    "a b [1] (é).HEIC": sample("alpha.heic"),
    "B.Bmp": sample("plain.bmp"),
    "c.AVIF": sample("plain.avif"),
    "d.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="7"/></svg>',
    "misnamed.jpg": sample("profile.heic"),
  };
  const files = Object.entries({ ...images, ".DS_Store": "x", "README.md": "x", "._B.Bmp": "x" });
  const folder = project(
    { fixtures: "odd [x]" },
    Object.fromEntries(files.map(([name, bytes]) => [`odd [x]/${name}`, bytes])),
  );
  const { results } = await runIn(folder);
  expect(results.fixtures.map(({ path }) => path.slice(8))).toEqual(Object.keys(images).sort());
});

test.skipIf(process.platform === "win32")(
  "neither a hidden image nor a link to nothing is dropped in silence",
  async () => {
    const folder = project({}, { "photos/.old/a.jpg": DOG });
    expect((await runIn(folder)).summary).toMatch(".old/a.jpg");
    symlinkSync("not-fetched", `${folder}/photos/link.jpg`);
    expect((await runIn(folder)).stderr).toMatch('"photos/link.jpg": there is no such file');
  },
);

test("one error names every unreadable file and its advice", async () => {
  const files = {
    "cut.bmp": sample("plain.bmp").subarray(0, 200),
    "cut.heic": sample("alpha.heic").subarray(0, -50),
    "cut.jpg": DOG.subarray(0, 5000),
    "empty.png": "",
    "lfs.jpg": "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
    "text.png": "hello",
  };
  const { status, stdout, stderr } = await cli(["hash", ...Object.keys(files)], folderWith(files));
  expect([status, stdout]).toEqual([2, ""]);
  for (const name of Object.keys(files))
    expect(stderr).toMatch(new RegExp(`"${name}": .*([Rr]estore|Convert|git lfs pull)`));
});

test("only a flat picture gets a remark", async () => {
  const flat = await sharp({ create: { width: 9, height: 4, channels: 3, background: "#36c" } })
    .jpeg()
    .toBuffer();
  const remarkOn = async (input) => (await tasks.hash({ input, decode: "viewer", hashers: [], variants: [] })).remark;
  expect([await remarkOn(flat), await remarkOn(DOG)]).toEqual([expect.stringContaining("flat"), undefined]);
});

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

  test("hands hashers the real files", async () => {
    const source = `import { appendFileSync } from "node:fs";
      import { createRequire } from "node:module";
      const sharp = createRequire(${JSON.stringify(import.meta.url)})("sharp");
      export default async (file) => {
        const { space, orientation, isPalette, hasAlpha } = await sharp(file).metadata();
        const facts = [file.split(".").pop(), space, orientation, isPalette && "palette", hasAlpha && "alpha"];
        appendFileSync(new URL("seen", import.meta.url), facts.filter(Boolean).join(" ") + "\\n");
        return "ab";
      }`;
    const hashers = { mine: { type: "module", path: "m.mjs", input: "file" } };
    const folder = project(
      { fixtures: `photos/${FEW_PHOTOS[0]}`, hashers, tests: [{ preset: "file-formats" }] },
      { "m.mjs": source },
    );
    await runIn(folder, ["--jobs", "1"]);
    expect(readFileSync(`${folder}/seen`, "utf8").split("\n")).toEqual(
      expect.arrayContaining([
        ...[1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => `jpg srgb ${orientation}`),
        ...["png rgb16", "png grey16", "jpg cmyk", "png srgb palette", "png srgb alpha"],
      ]),
    );
  });

  test("fails a built-in hasher only under `decode: stored`", async () => {
    const tests = [{ preset: "file-formats", expect: { "match-rate": 1 } }];
    const run = (decode) => runIn(project({ fixtures: `photos/${FEW_PHOTOS[0]}`, decode, tests }));
    expect((await run("viewer")).results.failures).toEqual([]);
    expect(JSON.stringify((await run("stored")).results.failures)).toMatch(/exif-6.*16-bit-grey/);
  });
});
