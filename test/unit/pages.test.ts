import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { anchorsIn, blocksOf, linksIn, PAGES, textOf } from "../support/pages.ts";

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

test.each(globSync("examples/workflows/*.yml"))("%s gives the Action only inputs that it has", (file) => {
  const steps = Object.values(parse(textOf(file)).jobs).flatMap((job) => job.steps);
  const uses = steps.filter((step) => step.uses?.includes("hashproof"));
  expect(uses).not.toEqual([]);
  const given = uses.flatMap((step) => Object.keys(step.with ?? {}));
  expect(Object.keys(parse(textOf("action.yml")).inputs)).toEqual(expect.arrayContaining(given));
});
