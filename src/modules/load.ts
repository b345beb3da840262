import { pathToFileURL } from "node:url";
import { messageOf } from "../support/errors.ts";
import { quote, someNames } from "../support/text.ts";

export type UserFunction = (...values: unknown[]) => unknown;

/** `name` is the file as the spec gives it. */
export async function loadFunction(file: string, name: string, exportName: string): Promise<UserFunction> {
  const exported = await import(pathToFileURL(file).href).catch((error) => {
    throw new Error(`${quote(name)} does not load: ${messageOf(error)}`);
  });
  // A CommonJS module's exports are under `default`.
  const found = [exported[exportName], exported.default?.[exportName]].find((value) => typeof value === "function");
  const names = someNames(Object.keys(exported), 10) || "nothing";
  if (!found) throw new Error(`${quote(name)} exports no function ${quote(exportName)}; it exports ${names}.`);
  return found;
}
