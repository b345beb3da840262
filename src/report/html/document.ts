import { createHash } from "node:crypto";
import { message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import type { Pictures, View } from "./view.ts";

/** The bundled script and style sheet of `./page`. */
interface PageAssets {
  script: string;
  style: string;
}

/** Pictures are left out, lowest priority first, to keep the file within this size. */
const MAX_BYTES = 14_000_000;

const cspHash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** JSON with every "<" escaped, so that the data cannot close its script element. */
const embedded = (value: unknown) => JSON.stringify(value).replaceAll("<", "\\u003c");

/** Users' text occurs only in the embedded JSON, which the page renders as text. The headline contains none of it. */
export function renderDocument(view: View, pictures: Pictures, page: PageAssets): string {
  // A browser normalises line endings before it checks the CSP hashes, and a checkout on Windows may have CRLF.
  const [script, style] = [page.script, page.style].map((text) => text.replaceAll("\r", "")) as [string, string];
  const data = embedded(view);
  const policy = `default-src 'none'; img-src data:; script-src ${cspHash(script)}; style-src ${cspHash(style)}; base-uri 'none'; form-action 'none'`;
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
<script type="application/json" id="pictures">${embedded(picturesThatFit(pictures, MAX_BYTES - Buffer.byteLength(data + script + style)))}</script>
<script>${script}</script>
</body>
</html>
`;
}

function picturesThatFit({ byImage, unavailable, notes }: Pictures, room: number): Pictures {
  const all = Object.entries(byImage);
  let used = Buffer.byteLength(embedded(unavailable ?? []));
  const kept = all.filter(([key, picture]) => {
    used += Buffer.byteLength(embedded([key, { ...picture, data: "" }])) + picture.data.length;
    return used <= room;
  });
  const dropped = all.length - kept.length;
  const note = message`Left out ${count(dropped, "picture")} to keep this file small.`;
  return { byImage: Object.fromEntries(kept), unavailable, notes: dropped > 0 ? [...notes, note] : notes };
}
