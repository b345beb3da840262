// The HTML around a page's script: one file that loads nothing else.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";

/** A bundled script of `./page`, and the style sheet. */
export interface PageAssets {
  script: string;
  style: string;
}

interface PageContent {
  /** It is not escaped, and neither is `withoutScript`, so they must hold none of the users' text. */
  title: string;
  /** Where a reader without JavaScript finds the figures. */
  withoutScript: string;
  /** Each value is embedded as JSON, in an element with its key as the id. The page renders it as text. */
  data: Record<string, unknown>;
}

export async function readAssets(script: string): Promise<PageAssets> {
  const read = (name: string) => readFile(new URL(`./${name}`, import.meta.url), "utf8");
  return { script: await read(script), style: await read("page.css") };
}

const cspHash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** JSON with every "<" escaped, so that the data cannot close its script element. */
export const embedded = (value: unknown) => JSON.stringify(value).replaceAll("<", "\\u003c");

export function renderShell({ title, withoutScript, data }: PageContent, page: PageAssets): string {
  // A browser normalises line endings before it checks the CSP hashes, and a checkout on Windows may have CRLF.
  const [script, style] = [page.script, page.style].map((text) => text.replaceAll("\r", "")) as [string, string];
  const policy = `default-src 'none'; img-src data:; script-src ${cspHash(script)}; style-src ${cspHash(style)}; base-uri 'none'; form-action 'none'`;
  const blocks = Object.entries(data).map(
    ([id, value]) => `<script type="application/json" id="${id}">${embedded(value)}</script>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${title}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><h1>hashproof: ${title}</h1><p>The rest needs JavaScript. ${withoutScript}</p></noscript>
<div id="page"></div>
${blocks.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}
