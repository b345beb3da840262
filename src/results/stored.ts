import { readFile } from "node:fs/promises";
import { Ajv } from "ajv";
import type * as Type from "typebox/type";
import { type BitHash, type Hash, lengthOf } from "../metrics/hash.ts";
import { HashproofError, messageOf } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { type HasherResult, type Results, ResultsSchema } from "./results.ts";

const RESULTS = "hashproof's results";

let ajv: Ajv | undefined;

/** Reads a JSON file of ours as untrusted data. `what` names its kind in errors. */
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
  const known = (schema.properties.format as Type.TLiteral<number>).const;
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === "number" && format > known) {
    throw unreadable(file, what, `it has format ${format}, from a newer hashproof. Upgrade hashproof`);
  }
  const fault = schemaFault(schema, value);
  if (fault) throw unreadable(file, what, fault);
  return value as Type.Static<Schema>;
}

/** How untrusted data fails its schema, if it does. */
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

function unreadable(file: string, what: string, reason: string): HashproofError {
  return new HashproofError(`Cannot read ${quote(file)} as ${what}: ${reason}.`);
}

/** Reads and checks a `results.json`. */
export async function readResults(file: string): Promise<Results> {
  return checkResults(await readStored(file, ResultsSchema, RESULTS), file);
}

/** Checks what a schema cannot: that the parts agree. `file` names them in errors. */
export function checkResults(results: Results, file: string): Results {
  if ((results.status === "fail") !== results.failures.length > 0)
    throw unreadable(file, RESULTS, "its status does not fit its failures");
  const { length } = results.fixtures;
  for (const [name, hasher] of Object.entries(results.hashers)) {
    const lists = [
      ...(results.private ? [] : [hasher.originals]),
      ...hasher.cases.map(({ similarities }) => similarities),
    ];
    if (
      lists.some((list) => list.length !== length) ||
      hasher.samples.some(({ fixture, hashes }) => fixture >= length || hashes.length !== hasher.cases.length)
    ) {
      throw unreadable(file, RESULTS, `hasher ${quote(name)} does not fit the list of fixtures`);
    }
    if (!hasWholeHashes(hasher)) {
      throw unreadable(file, RESULTS, `hasher ${quote(name)} has a damaged hash`);
    }
  }
  return results;
}

type WithHashes = Pick<HasherResult, "metric" | "length" | "originals" | "orientations">;

export function hasWholeHashes(hasher: WithHashes): boolean {
  return storedHashes(hasher).every((hash) => isWhole(hash, hasher.length));
}

function isWhole(hash: Hash, length: number): boolean {
  if (hash instanceof Float32Array) return lengthOf(hash) === length && hash.every(Number.isFinite);
  return [hash.hex, ...(hash.orientations ?? [])].every(
    (hex) => hex.length === Math.ceil(length / 4) && /^[\da-f]+$/.test(hex),
  );
}

export function storedHashes({ metric, length, originals, orientations }: WithHashes): Hash[] {
  if (metric === "hamming")
    return originals.map(
      (hex, index): BitHash => ({
        bits: length,
        hex,
        ...(orientations?.[index]?.length && { orientations: orientations[index] }),
      }),
    );
  return originals.map((base64) => {
    const bytes = new Uint8Array(Buffer.from(base64, "base64"));
    return new Float32Array(bytes.buffer, 0, bytes.length >> 2);
  });
}
