// The Markdown pages, read as GitHub reads them, so that no way of writing a code block or a link escapes the tests.
import { readFileSync } from "node:fs";
import { memoize } from "es-toolkit";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { globSync } from "tinyglobby";

export const PAGES = globSync(["*.md", "{docs,examples,fixtures,bench,test/golden}/**/*.md"]).sort();

export const textOf = (page) => readFileSync(page, "utf8");

const htmlOf = memoize((text) =>
  micromark(text, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
);

const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&" };
const plain = (html) => html.replace(/<[^>]*>/g, "").replace(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name]);

/** A block's id is its page, its language, and its number among that page's blocks in that language. */
export function blocksOf(page, text = textOf(page)) {
  const seen = {};
  return [...htmlOf(text).matchAll(/<pre><code(?: class="language-(.*?)")?>(.*?)<\/code>/gs)].map(
    ([, language = "plain", html]) => {
      seen[language] = (seen[language] ?? 0) + 1;
      return { id: `${page} ${language} ${seen[language]}`, language, text: plain(html) };
    },
  );
}

export const linksIn = (text) => [...htmlOf(text).matchAll(/<\w+ [^>]*?(?:href|src)="(.*?)"/g)].map(([, url]) => url);

export const anchorsIn = (text) =>
  [...htmlOf(text).matchAll(/<h\d>(.*?)<\/h\d>/g)].map(([, heading]) =>
    plain(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Each table as rows of plain text, the headings first. */
export const tablesIn = (text) =>
  [...htmlOf(text).matchAll(/<table>.*?<\/table>/gs)].map(([table]) =>
    [...table.matchAll(/<tr>.*?<\/tr>/gs)].map(([row]) =>
      [...row.matchAll(/<t[hd]\b[^>]*>(.*?)<\/t[hd]>/gs)].map(([, cell]) => plain(cell)),
    ),
  );

/** The rows of the page's table that has this heading. */
export const rowsUnder = (page, heading) =>
  tablesIn(textOf(page))
    .find(([headings]) => headings.includes(heading))
    .slice(1);
