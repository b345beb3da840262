import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project, runIn } from "../support/workspace.ts";

test("the bundle finds its font, its presets and the spec's files, and workers do not change a result", async () => {
  const folder = project(
    {
      tests: [
        { preset: "social-media" },
        { transform: { "one-of": [{ overlay: { file: "art/sticker.svg" } }, { module: { path: "art/edit.mjs" } }] } },
      ],
    },
    {
      "art/sticker.svg": readFileSync("docs/gallery/sticker.svg"),
      "art/edit.mjs": readFileSync("docs/gallery/scanlines.mjs"),
    },
  );
  const [one, two] = [await runIn(folder, ["--jobs", "1"]), await runIn(folder, ["--jobs", "2"])];
  expect([one.status, one.results?.hashers.phash.cases.length]).toEqual([0, 23]);
  expect(two.results.hashers.phash.cases).toEqual(one.results.hashers.phash.cases);
});
