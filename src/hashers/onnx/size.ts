import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { sumBy, uniq } from "es-toolkit";
import type { Log, Resolve } from "../define.ts";
import { externalDataOf } from "./external-data.ts";
import { locateModel, type ModelSource } from "./source.ts";

/** The bytes of a model's file, and of the files that hold its weights. */
export async function modelBytes(options: { model: ModelSource }, resolve: Resolve, log?: Log): Promise<number> {
  const { model } = await locateModel(options.model, resolve, log);
  const weights = (await externalDataOf(model)).map((name) => join(dirname(model), name));
  return sumBy(uniq([model, ...weights]), (file) => statSync(file).size);
}
