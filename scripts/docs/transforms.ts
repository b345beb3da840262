import { presetNames, presetSummary, presetText } from "../../src/spec/presets.ts";
import { parseSpec } from "../../src/spec/spec.ts";
import { flow } from "../../src/spec/validate.ts";
import type { Transform } from "../../src/transforms/define.ts";
import { families, transforms } from "../../src/transforms/index.ts";
import { examples } from "./examples.ts";
import { optionTable, table } from "./options.ts";

const groups = Object.entries<Transform[]>({ ...families, Others: [...families.Others, transforms.get("one-of")!] });

/** Rows of up to three pictures, each above what made it. */
function pictures(name: string): string {
  const shown = examples.filter((example) => example.name === name);
  const rows = Array.from({ length: Math.ceil(shown.length / 3) }, (_, row) => shown.slice(3 * row, 3 * row + 3));
  return table(
    rows.flatMap((row) => [
      row.map(({ label }) => `![${label}](gallery/${label}.webp)`),
      row.map(({ transform }) => `\`${flow(transform).replace(/^\{ (\S+): \{\} \}$/, "$1")}\``),
    ]),
  );
}

const sections = groups.flatMap(([family, members]) => [
  `## ${family}`,
  ...members.flatMap(({ name, doc, params }) => [
    `### ${name}`,
    doc,
    pictures(name),
    name === "one-of" ? "" : optionTable(params),
  ]),
]);

function presetRow(name: string): string[] {
  const { cases } = parseSpec(`fixtures: .\nhashers: { pdq: { type: pdq } }\n${presetText(name)}`, name);
  return [`[\`${name}\`](../src/spec/presets/${name}.yml)`, String(cases.length), presetSummary(name)];
}

export const transformBlocks = {
  "transform-index": table([
    ["Family", "Transforms"],
    ...groups.map(([family, members]) => [family, members.map(({ name }) => `[${name}](#${name})`).join(", ")]),
  ]),
  transforms: sections.filter(Boolean).join("\n\n"),
  presets: table([["Preset", "Cases", "Holds"], ...presetNames().map(presetRow)]),
};
