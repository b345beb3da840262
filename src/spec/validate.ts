import { Ajv, type ErrorObject } from "ajv";
import type * as Type from "typebox/type";
import { stringify } from "yaml";
import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";
import type { Path, Source } from "./source.ts";

let ajv: Ajv | undefined;

/** Checks the value at `path`, fills in its defaults, and reports each mistake in the user's terms. */
export function validate<Schema extends Type.TSchema>(
  source: Source,
  path: Path,
  schema: Schema,
  value: unknown,
): value is Type.Static<Schema> {
  // The schemas are our own and a test checks them, so no time goes on the meta-schema or on optimising.
  ajv ??= new Ajv({
    allErrors: true,
    verbose: true,
    useDefaults: true,
    strict: false,
    meta: false,
    validateSchema: false,
    code: { optimize: false },
  });
  const check = ajv.compile(schema);
  if (check(value)) return true;
  const errors = check.errors!.filter(({ keyword, schemaPath }) => keyword !== "if" && !schemaPath.includes("/oneOf/"));
  const hints = new Set<string>();
  // Unknown keys come first, so that a misspelled required key gets one message and not two.
  for (const error of errors.toSorted((a, b) => Number(a.keyword === "required") - Number(b.keyword === "required"))) {
    const at = [...path, ...error.instancePath.split("/").slice(1).map(unescapePointer)];
    if (error.keyword === "additionalProperties") {
      const key: string = error.params.additionalProperty;
      const hint = key.includes(":")
        ? "Put a space after the colon."
        : suggest(key, Object.keys(error.parentSchema!.properties));
      hints.add(error.instancePath + hint);
      source.report([...at, key], `unknown key ${quote(key)}. ${hint}`, "key");
    } else if (error.keyword === "required") {
      const key: string = error.params.missingProperty;
      if (hints.has(error.instancePath + suggest(key, [key]))) continue;
      const advice = example(key, error.parentSchema!.properties[key]);
      source.report(at, `${nameOf(at)} needs ${quote(key)}. ${advice}`, "key");
    } else {
      source.report(at, `${nameOf(at)} ${explain(error, at)}`);
    }
  }
  return false;
}

function unescapePointer(step: string): string {
  return step.replaceAll("~1", "/").replaceAll("~0", "~");
}

function keyOf(path: Path): string | undefined {
  return path.map(String).findLast((step) => !/^\d+$/.test(step));
}

function nameOf(path: Path): string {
  const key = keyOf(path);
  if (key === undefined) return path.length === 0 ? "the spec" : "this entry";
  return key === String(path.at(-1)) ? quote(key) : `an entry of ${quote(key)}`;
}

/** YAML on one line. */
export function flow(value: unknown): string {
  return stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim();
}

function example(key: string | undefined, schema: SchemaFacts): string {
  const value = schema.examples?.[0] ?? schema.default ?? schema.enum?.[0];
  if (value === undefined) return schema.description ?? "Add it.";
  return `For example, ${key === undefined ? "" : `${key}: `}${flow(value)}`;
}

interface SchemaFacts {
  type?: string | string[];
  description?: string;
  examples?: unknown[];
  default?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minItems?: number;
  maxItems?: number;
  oneOf?: { required: string[] }[];
}

const KINDS: Record<string, string> = {
  object: "a mapping",
  array: "a list",
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
};

function explain({ keyword, data, params, parentSchema, message }: ErrorObject, at: Path): string {
  const schema = parentSchema as SchemaFacts;
  const key = keyOf(at) === String(at.at(-1)) ? keyOf(at) : undefined;
  const advice = suggestNumber(data, schema) ?? example(key, schema);
  switch (keyword) {
    case "type": {
      const kinds = [schema.type!].flat().map((type) => KINDS[type]);
      return `must be ${kinds.join(" or ")}, ${data === null ? "but is empty" : `not ${describe(data)}`}. ${advice}`;
    }
    case "enum":
      return `cannot be ${describe(data)}. ${suggest(String(data), schema.enum!.map(String))}`;
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return `must be ${rangeOf(schema)}, not ${data}. ${advice}`;
    case "minItems":
    case "maxItems":
    case "minLength":
    case "minProperties":
      return `${schema.maxItems ? `must list ${schema.maxItems} values` : "is empty"}. ${advice}`;
    case "oneOf":
      return `takes exactly one of ${schema.oneOf!.map(({ required }) => quote(required[0]!)).join(" and ")}. ${advice}`;
    case "pattern":
      return `cannot be ${describe(data)}. ${advice}`;
    case "dependencies":
      return `has ${quote(params.property)}, which only goes with ${quote(params.missingProperty)}. Remove it.`;
    default:
      return `${message}. ${advice}`;
  }
}

function describe(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return Array.isArray(value) ? "a list" : "a mapping";
}

/** The range of a number in words. */
export function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: SchemaFacts): string {
  if (minimum !== undefined && maximum !== undefined) return `from ${minimum} to ${maximum}`;
  const bounds = { "at least": minimum, above: exclusiveMinimum, "at most": maximum, below: exclusiveMaximum };
  return Object.entries(bounds)
    .flatMap(([words, bound]) => (bound === undefined ? [] : [`${words} ${bound}`]))
    .join(" and ");
}

/** Suggests the number that was probably meant by a percentage, a decimal comma, quotes, or the wrong scale. */
function suggestNumber(data: unknown, schema: SchemaFacts): string | undefined {
  const types = [schema.type].flat();
  const match = /^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(data));
  if (!match || Array.isArray(data) || !(types.includes("number") || types.includes("integer"))) return undefined;
  const typed = Number(match[1]!.replace(",", "."));
  const top = schema.maximum ?? schema.exclusiveMaximum ?? Number.POSITIVE_INFINITY;
  let meant = typed;
  if (top === 100 && typed > 0 && typed < 1) meant = typed * 100;
  else if (top !== 100 && (match[2] || (top <= 16 && typed > top && typed <= 200))) meant = typed / 100;
  meant = Number(meant.toPrecision(12));
  const fits = meant <= top && meant >= (schema.minimum ?? schema.exclusiveMinimum ?? meant);
  return fits && meant !== data ? `Write ${meant}.` : undefined;
}
