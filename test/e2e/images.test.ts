import { readFileSync, symlinkSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { tasks } from "../../src/workers/tasks/index.ts";
import { cli, FEW_PHOTOS, folderWith, photo, project, runIn } from "../support/workspace.ts";

const sample = (name) => readFileSync(`test/golden/images/${name}`);
const DOG = photo(FEW_PHOTOS[0]);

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
