import { DatabaseSchema } from "../../src/spec/databases.ts";
import { optionTable } from "./options.ts";

export const databaseBlocks = { databases: optionTable(DatabaseSchema) };
