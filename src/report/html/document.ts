import { createHash } from "node:crypto";
import { message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import type { Pictures, View } from "./view.ts";

/** The bundled script and style sheet of `../page`. */
export interface Page {
  script: string;
  style: string;
}

/** Pictures are left out, the least needed first, to stay within this. */
const MAX_BYTES = 14_000_000;

const allowed = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Without a "<", nothing in the data can end its element. */
const embedded = (value: unknown) => JSON.stringify(value).replaceAll("<", "\\u003c");

/** Users' words are only in the data, which the page sets as text. The headline is ours alone. */
export function renderDocument(view: View, pictures: Pictures, page: Page): string {
  // A browser hashes these with plain line feeds, whatever a checkout on Windows made of them.
  const [script, style] = [page.script, page.style].map((text) => text.replaceAll("\r", "")) as [string, string];
  const data = embedded(view);
  const policy = `default-src 'none'; img-src data:; script-src ${allowed(script)}; style-src ${allowed(style)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${view.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><h1>hashproof: ${view.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${data}</script>
<script type="application/json" id="pictures">${embedded(fitted(pictures, MAX_BYTES - Buffer.byteLength(data + script + style)))}</script>
<script>${script}</script>
</body>
</html>
`;
}

function fitted({ byShot, notes }: Pictures, room: number): Pictures {
  const all = Object.entries(byShot);
  let used = 0;
  const kept = all.filter(([key, picture]) => {
    used += Buffer.byteLength(embedded([key, { ...picture, data: "" }])) + picture.data.length;
    return used <= room;
  });
  const dropped =
    kept.length < all.length
      ? [message`Left out ${count(all.length - kept.length, "picture")} to keep this file small.`]
      : [];
  return { byShot: Object.fromEntries(kept), notes: [...notes, ...dropped] };
}
