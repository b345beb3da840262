import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as library from "../build/index.js";
import { anchorsIn, blocksOf, linksIn, PAGES, rowsUnder, textOf } from "./support/pages.ts";
import { cli } from "./support/workspace.ts";

const brokenLinks = (page, text = textOf(page)) =>
  linksIn(text).filter((link) => {
    if (link.startsWith("https://")) return false;
    const [path, anchor] = link.split("#").map(decodeURIComponent);
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsIn(path ? textOf(file) : text).includes(anchor));
  });

test.each(PAGES)("every link in %s leads somewhere", (page) => expect(brokenLinks(page)).toEqual([]));

test("links and code blocks are found however they are written", () => {
  const links = '# A `b`\n[x](#a-b) [x](#b) [x](docs/cli.md#nowhere) ![x](no.png) <a href="no">x</a> [y]\n\n[y]: no.md';
  expect(brokenLinks("README.md", links)).toEqual(["#b", "docs/cli.md#nowhere", "no.png", "no", "no.md"]);
  expect(blocksOf("p", "~~~sh\na && b\n~~~\n\n    b\n\n- > ```sh title\n  > c\n  > ```")).toMatchObject([
    { id: "p sh 1", text: "a && b\n" },
    { id: "p plain 1", text: "b\n" },
    { id: "p sh 2", text: "c\n" },
  ]);
});

test("the README leads to every page of docs/", () => {
  const pages = PAGES.filter((page) => page.startsWith("docs/"));
  expect(linksIn(textOf("README.md"))).toEqual(expect.arrayContaining(pages));
});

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

test.each(globSync("examples/workflows/*.yml"))("%s gives the Action only inputs that it has", (file) => {
  const steps = Object.values(parse(textOf(file)).jobs).flatMap((job) => job.steps);
  const uses = steps.filter((step) => step.uses?.includes("hashproof"));
  expect(uses).not.toEqual([]);
  const given = uses.flatMap((step) => Object.keys(step.with ?? {}));
  expect(Object.keys(parse(textOf("action.yml")).inputs)).toEqual(expect.arrayContaining(given));
});
