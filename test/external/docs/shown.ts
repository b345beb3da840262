// Examples that run in a clone, and whose output the docs show.

import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { rowsUnder, tablesIn, textOf } from "../../support/pages.ts";
import { maskTimes } from "../../support/timing.ts";
import { MODEL, readJson, write } from "../../support/workspace.ts";
import { clone, shell } from "./reader.ts";

const TENTHS = /\d+\.\d\b/g;

/**
 * `shown` where it is `real` but for a tenth here and there, and else `real`. Another processor can flip a bit of a
 * network's hash, which moves a mean by that much. A measured time may differ by any amount.
 */
function unlessRounding(real, shown) {
  const [ofRun, ofPage] = [real, shown].map(maskTimes);
  const near =
    ofRun.replace(TENTHS, "#") === ofPage.replace(TENTHS, "#") &&
    (ofPage.match(TENTHS) ?? []).every((figure, index) => Math.abs(figure - ofRun.match(TENTHS)[index]) < 0.15);
  return near ? shown : real;
}

export async function commentIsTheReadmes(script) {
  const folder = clone();
  await shell(script, folder, { status: 1 });
  const [comment] = textOf(join(folder, "hashproof-results/summary.md")).split("<details");
  const real = `${comment.trim().replace(/^/gm, "> ").replace(/ $/gm, "")}\n`;
  const readme = textOf("README.md");
  const [shown] = /(^>.*\n)+/m.exec(readme);
  await expect(readme.replace(shown, () => unlessRounding(real, shown))).toMatchFileSnapshot(resolve("README.md"));
}

export async function tablesAreTheStudys(script) {
  const page = "docs/neuralhash-study.md";
  const folder = clone();
  const study = join(folder, "examples/neuralhash-study");
  write(study, { "export-dinov2.py": "" });
  cpSync(MODEL, join(study, "dinov2-small.onnx"));
  await shell(script, folder);
  const rowsOf = (file) =>
    tablesIn(textOf(file))
      .filter(([headings]) => headings.at(-1) === "dinov2")
      .flatMap((rows) => rows.map((row) => row.slice(0, -1).join(" | ")));
  const shown = rowsOf(page);
  expect(textOf(join(folder, page)), "the stand-in's column").not.toBe(textOf(page));
  expect(rowsOf(join(folder, page)).map((row, index) => unlessRounding(row, shown[index] ?? ""))).toEqual(shown);
}

export async function tableIsTheDeployedSystems(script) {
  const folder = clone();
  await shell(script, folder);
  const hashers = Object.values(readJson(folder, "hashproof-results/results.json").hashers);
  const found = hashers[0].cases.map(({ test }, at) => [
    test,
    ...hashers.map(({ cases }) => `${Math.round(30 * cases[at].matchRate)}`),
  ]);
  expect(found).toEqual(rowsUnder("examples/deployed/README.md", "Edit"));
  expect(hashers.map(({ distinct }) => distinct.falseMatches)).toEqual([0, 0, 0, 0]);
}
