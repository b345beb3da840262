import { expect, test } from "vitest";
import * as library from "../../build/index.js";
import { rowsUnder } from "../support/pages.ts";
import { cli } from "../support/workspace.ts";

test("docs/cli.md has every command, and only options that they take", async () => {
  const usages = rowsUnder("docs/cli.md", "Command").flatMap(([cell]) => cell.split(/, (?=[a-z])/));
  const commands = (await cli(["--help"])).stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(new Set(usages.map((usage) => usage.split(" ")[0]))).toEqual(new Set(commands));
  for (const usage of usages) {
    const { stdout } = await cli([.../^[a-z ]+/.exec(usage)[0].trim().split(" "), "--help"]);
    expect(stdout.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(usage.match(/--[a-z-]+/g) ?? []));
  }
});

test("docs/library.md has every export, and no other", () => {
  const names = rowsUnder("docs/library.md", "Export").flatMap(([cell]) => cell.replace(/\(.*?\)/g, "").split(", "));
  expect(new Set(names)).toEqual(new Set(Object.keys(library)));
});
