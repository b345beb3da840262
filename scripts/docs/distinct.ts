import { DistinctSchema } from "../../src/spec/distinct.ts";
import { optionTable } from "./options.ts";

export const distinctBlocks = { distinct: optionTable(DistinctSchema) };
