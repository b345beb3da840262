import { transforms } from "../../src/transforms/index.ts";
import { optionTable } from "./options.ts";

const sections = [...transforms.values()].flatMap(({ name, doc, params }) => [`## ${name}`, doc, optionTable(params)]);

export const transformBlocks = { transforms: sections.filter(Boolean).join("\n\n") };
