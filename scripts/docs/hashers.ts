import { hashers } from "../../src/hashers/index.ts";
import { optionTable } from "./options.ts";

/** These have their options on pages of their own, as the blocks `hasher-<type>`. */
const PAGES: Record<string, string> = { onnx: "onnx.md", module: "own-hashers.md", command: "own-hashers.md" };

const sections = [...hashers.values()].flatMap(({ type, doc, options }) => [
  `### ${type}`,
  doc,
  PAGES[type] ? `See [its page](${PAGES[type]}).` : optionTable(options),
]);

export const hasherBlocks = {
  hashers: sections.filter(Boolean).join("\n\n"),
  ...Object.fromEntries(Object.keys(PAGES).map((type) => [`hasher-${type}`, optionTable(hashers.get(type)!.options)])),
};
