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

const sweepables = new WeakMap<Type.TObject, Type.TSchema>();

/** A transform's parameters, each of which may also be a list of values, and a number a range. */
export function sweepable(params: Type.TObject): Type.TSchema {
  if (!sweepables.has(params)) {
    const properties = Object.entries(params.properties).map(([key, one]) => {
      const { description, examples, default: fallback, ...rules } = one as Record<string, unknown>;
      const described = {
        ...rules,
        description,
        examples: examples ?? (fallback === undefined ? undefined : [fallback]),
      };
      const sweep = takesList(one) ? { type: "array", minItems: 1, items: { type: "array" } } : { type: "array" };
      const single = takesNumber(one) ? either({ type: "object" }, rangeSchema(described), described) : described;
      const choice = either(sweep, { minItems: 1, items: described, examples: described.examples }, single);
      return [key, { ...choice, description, examples, ...(fallback === undefined ? {} : { default: fallback }) }];
    });
    const needed = Object.entries(params.properties).filter(([key]) => (params.required as string[]).includes(key));
    const example = Object.fromEntries(
      needed.map(([key, one]) => [key, (one as { examples?: unknown[] }).examples?.[0]]),
    );
    sweepables.set(params, { ...params, properties: Object.fromEntries(properties), examples: [example] });
  }
  return sweepables.get(params)!;
}
