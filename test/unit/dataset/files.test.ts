import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findDataset } from "../../../src/dataset/dataset.ts";
import { parseSpec, readSpec } from "../../../src/spec/spec.ts";
import { folderWith } from "../../support/workspace.ts";

const HEAD = "fixtures: photos\nhashers:\n  pdq: { type: pdq }\n";

describe("fixtures", () => {
  const files = ["p/b.JPG", "p/a [1].png", "p/old/c.jpg", "p/.DS_Store", "p/README.md", "p/notes.docx", "q [x]/é.webp"];
  const find = async (fixtures, wrap = (text) => text) => {
    const text = wrap(`fixtures: ${fixtures}\nhashers: { a: { type: pdq } }\n`);
    const folder = folderWith({ ...Object.fromEntries(files.map((name) => [name, ""])), "s.yml": text });
    const found = await findDataset(await readSpec(join(folder, "s.yml")));
    return { ...found, paths: found.items.map(({ path }) => path) };
  };

  test.each([
    ["p", ["p/a [1].png", "p/b.JPG", "p/old/c.jpg"]],
    ["./p/", ["p/a [1].png", "p/b.JPG", "p/old/c.jpg"]],
    ["p/*.jpg", ["p/b.JPG"]],
    ["p\\**\\*.jpg", ["p/b.JPG", "p/old/c.jpg"]],
    ['["!p/old", p, "q [x]", p/b.JPG]', ["p/a [1].png", "p/b.JPG", "q [x]/é.webp"]],
    ['["q [x]/*.webp"]', ["q [x]/é.webp"]],
    ['[p/old, "q [x]", "!q [x]/**/*.webp"]', ["p/old/c.jpg"]],
    ['[p, "!**/*.png"]', ["p/b.JPG", "p/old/c.jpg"]],
  ])("%s", async (fixtures, paths) => expect((await find(fixtures)).paths).toEqual(paths));

  test("a BOM and CRLF change nothing", async () => {
    expect((await find("p/old", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)).paths).toEqual(["p/old/c.jpg"]);
  });

  test("a file that may be a misnamed image is named", async () =>
    expect((await find("p")).passedOver).toEqual(["p/notes.docx"]));

  test("a link to a folder that is gone is named", async () => {
    const folder = folderWith({ "p/a.jpg": "" });
    symlinkSync(join(folder, "gone"), join(folder, "p/more"), "junction");
    expect((await findDataset(parseSpec(HEAD.replace("photos", "p"), join(folder, "s.yml")))).passedOver).toEqual([
      "p/more",
    ]);
  });

  test("an entry that finds nothing is an error, even beside one that does", async () => {
    await expect(find("[p, pp]")).rejects.toThrow(/s.yml:1:15: found no image at "pp"/);
    await expect(find('[p, "!p"]')).rejects.toThrow("every image is excluded");
  });
});

describe("listed pairs", () => {
  const imagesOf = (entries, files) => {
    const text = JSON.stringify({ fixtures: "photos", hashers: { a: { type: "pdq" } }, ...entries });
    return findDataset(parseSpec(text, join(folderWith(files), "s.yml")));
  };

  test.each([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("a name stored as %s is found when typed as %s", async (stored, typed) => {
    const names = ["photos/café.jpg", "photos/été/a.jpg", "photos/z.jpg", "née.jpg"];
    const [cafe, , z, outside] = names.map((name) => name.normalize(typed));
    const { items: images, relations } = await imagesOf(
      {
        fixtures: ["photos", "!photos/été".normalize(typed)],
        pairs: { match: [[cafe, z]], differ: [[z, outside]] },
      },
      Object.fromEntries(names.map((name) => [name.normalize(stored), ""])),
    );
    expect(images.map(({ path }) => path.normalize())).toEqual([names[0], names[2], names[3]]);
    expect(relations.same).toEqual([[0, 1]]);
  });

  test.each(["yes", "match"])("a long file with a mistake in each row, under %s, gets a short error", async (word) => {
    const rows = Array.from({ length: 500 }, (_, row) => `photos/a.jpg,${row}.jpg,${word}`);
    const files = { "photos/a.jpg": "", "p.csv": ["a,b,expect", ...rows].join("\n") };
    const { message } = await (async () => imagesOf({ pairs: { file: "p.csv" } }, files))().catch((error) => error);
    expect(message.split("\n")).toHaveLength(21);
    expect(message).toMatch(/row 2: .*has more mistakes than these\.$/s);
  });
});
