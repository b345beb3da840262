import { readFile } from "node:fs/promises";
import { Ajv } from "ajv";
import type * as Type from "typebox/type";
import { HashproofError, messageOf } from "../support/errors.ts";
import { quote } from "../support/text.ts";

let ajv: Ajv | undefined;

/** Reads one of hashproof's JSON files as untrusted data. `what` names its kind in errors. */
export async function readStored<Schema extends Type.TObject>(
  file: string,
  schema: Schema,
  what: string,
): Promise<Type.Static<Schema>> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw unreadable(file, what, missing ? "there is no such file" : messageOf(error));
  }
  const formats = schema.properties.format as { const?: number; enum?: number[] };
  const known = formats.const ?? Math.max(...formats.enum!);
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === "number" && format > known) {
    throw unreadable(file, what, `it has format ${format}, from a newer hashproof. Upgrade hashproof`);
  }
  const fault = schemaFault(schema, value);
  if (fault) throw unreadable(file, what, fault);
  return value as Type.Static<Schema>;
}

/** Validates untrusted data against a schema. Returns the error text, or undefined if the data is valid. */
export function schemaFault(schema: Type.TSchema, value: unknown): string | undefined {
  ajv ??= new Ajv({
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    code: { optimize: false },
  });
  return ajv.validate(schema, value) ? undefined : ajv.errorsText(ajv.errors, { dataVar: "its content" });
}

export function unreadable(file: string, what: string, reason: string): HashproofError {
  return new HashproofError(`Cannot read ${quote(file)} as ${what}: ${reason}.`);
}
