import { hashers } from "../../src/hashers/index.ts";
import { optionTable } from "./options.ts";

const sections = [...hashers.values()].flatMap(({ type, doc, options }) => [`### ${type}`, doc, optionTable(options)]);

export const hasherBlocks = { hashers: sections.filter(Boolean).join("\n\n") };
