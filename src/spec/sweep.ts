import { mapValues, memoize, pickBy } from "es-toolkit";
import type * as Type from "typebox/type";
import { rangeSchema } from "./range.ts";

const typeOf = (schema: Type.TSchema) => (schema as { type?: unknown }).type;
const takesList = (schema: Type.TSchema) => typeOf(schema) === "array";
export const takesWholeNumber = (schema: Type.TSchema) => typeOf(schema) === "integer";
export const takesNumber = (schema: Type.TSchema) => typeOf(schema) === "number" || takesWholeNumber(schema);

// biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
const either = (test: object, passed: object, failed: object) => ({ if: test, then: passed, else: failed });

/** A parameter that is itself a list is swept by a list of lists. */
export function isSweep(schema: Type.TSchema, value: unknown): value is unknown[] {
  return Array.isArray(value) && (!takesList(schema) || Array.isArray(value[0]));
}

/** The schema of a transform's parameters, where each may also be a list of values, and a number may be a range. */
export const sweepable = memoize((params: Type.TObject): Type.TSchema => {
  const needed = pickBy(params.properties, (_, key) => (params.required as string[]).includes(key));
  const example = mapValues(needed, (one) => (one as { examples?: unknown[] }).examples?.[0]);
  return { ...params, properties: mapValues(params.properties, sweepableParameter), examples: [example] };
});

function sweepableParameter(one: Type.TSchema): Type.TSchema {
  const { description, examples, default: fallback, ...rules } = one as Record<string, unknown>;
  const described = { ...rules, description, examples: examples ?? (fallback === undefined ? undefined : [fallback]) };
  const sweep = takesList(one) ? { type: "array", minItems: 1, items: { type: "array" } } : { type: "array" };
  const single = takesNumber(one) ? either({ type: "object" }, rangeSchema(described), described) : described;
  const choice = either(sweep, { minItems: 1, items: described, examples: described.examples }, single);
  return { ...choice, description, examples, ...(fallback === undefined ? {} : { default: fallback }) };
}
