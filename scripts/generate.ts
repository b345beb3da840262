// Writes what derives from the definitions: the JSON Schemas, the font's characters, and the marked blocks of the docs.

import { readFileSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { CHARACTERS, openFont } from "../src/transforms/typeface.ts";
import { actionBlocks } from "./docs/action.ts";
import { databaseBlocks } from "./docs/databases.ts";
import { distinctBlocks } from "./docs/distinct.ts";
import { hasherBlocks } from "./docs/hashers.ts";
import { schemas } from "./docs/schemas.ts";
import { transformBlocks } from "./docs/transforms.ts";

for (const [name, schema] of Object.entries(schemas)) {
  const published = { $schema: "http://json-schema.org/draft-07/schema#", ...schema };
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(published, null, 2)}\n`);
}

const glyphs = Object.entries((await openFont()).tables.cmap!.glyphIndexMap).filter(([, index]) => index !== 0);
writeFileSync(CHARACTERS, `${String.fromCodePoint(...glyphs.map(([code]) => Number(code)))}\n`);

const blocks: Record<string, string> = {
  ...actionBlocks,
  ...databaseBlocks,
  ...distinctBlocks,
  ...hasherBlocks,
  ...transformBlocks,
};
for (const page of globSync(["README.md", "docs/**/*.md"])) {
  const text = readFileSync(page, "utf8").replace(
    /(<!-- generated: (\S+) -->\n)[\s\S]*?(<!-- \/generated -->)/g,
    (_, open, name, close) => {
      if (!blocks[name]) throw new Error(`${page}: nothing generates "${name}".`);
      return `${open}${blocks[name]}\n${close}`;
    },
  );
  writeFileSync(page, text);
}
