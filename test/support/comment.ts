import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

/** Markdown as GitHub-flavoured HTML. */
export const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

export const outsideCode = (markdown) => html(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, "<code/>");

/** What a reader sees before unfolding anything: each fold is replaced by its title. */
export function unfolded(markdown) {
  const shown = [];
  let depth = 0;
  for (const line of markdown.trim().split("\n")) {
    if (depth === 0) shown.push(line.replace(/<\/?(details|summary)>/g, ""));
    depth += Number(line.startsWith("<details>")) - Number(line === "</details>");
  }
  return shown.join("\n");
}

/** Blank lines do not count. Each `|` of a table does, so the true number of words is lower. */
export function lengthOf(markdown) {
  const text = unfolded(markdown);
  return { lines: text.split(/\n+/).length, words: text.split(/\s+/).length };
}
