import type * as Type from "typebox/type";
import { count, quote } from "../text.ts";
import type { Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import type { Path, Source } from "./source.ts";
import { suggest } from "./suggest.ts";
import { validate } from "./validate.ts";

export const MAX_CASES = 20_000;

/** A test's `transform` as the steps of each of its cases. Earlier parameters vary more slowly. */
export function readTransform(source: Source, path: Path, value: unknown): Step[][] {
  if (Array.isArray(value) && value.length === 0) {
    source.report(path, "the chain is empty. For example, transform: [grayscale, flip]");
    return [];
  }
  const links = Array.isArray(value)
    ? value.map((step, index) => readStep(source, [...path, index], step))
    : [readStep(source, path, value)];
  return combinations(source, path, links);
}

/** The steps that one transform and its sweeps stand for; none after a mistake. */
function readStep(source: Source, path: Path, value: unknown): Step[] {
  const entries = typeof value === "string" ? [[value, {}] as const] : isMapping(value) ? Object.entries(value) : [];
  const [entry, extra] = entries;
  if (!entry) {
    source.report(path, "a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }");
    return [];
  }
  const [name, given] = entry;
  const at = typeof value === "string" ? path : [...path, name];
  const transform = transforms.get(name);
  if (!transform) {
    source.report(
      at,
      `unknown transform ${quote(name)}. ${suggest(name, [...transforms.keys()])}`,
      typeof value === "string" ? "value" : "key",
    );
    return [];
  }
  if (extra) {
    const [key] = extra;
    const cure = transforms.has(key)
      ? `To chain them, write a list: [${name}, ${key}].`
      : `Indent ${quote(key)} ${key in transform.params.properties ? `under ${quote(name)}` : "as a key of the test"}.`;
    source.report(
      [...path, key],
      `a step holds one transform, but ${quote(key)} follows ${quote(name)}. ${cure}`,
      "key",
    );
    return [];
  }
  const params = given ?? {};
  if (!validate(source, [...path, name], sweepable(transform.params), params)) return [];
  const sweeps = Object.entries(params as object).map(([key, values]) =>
    (isSweep(transform.params.properties[key]!, values) ? values : [values]).map((one) => [key, one] as const),
  );
  return combinations(source, at, sweeps).map((chosen) => ({ name, params: Object.fromEntries(chosen) }));
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const takesList = (schema: Type.TSchema) => (schema as { type?: unknown }).type === "array";

/** A parameter that is itself a list is swept by a list of lists. */
function isSweep(schema: Type.TSchema, value: unknown): value is unknown[] {
  return Array.isArray(value) && (!takesList(schema) || Array.isArray(value[0]));
}

const sweepables = new WeakMap<Type.TObject, Type.TSchema>();

/** A transform's parameters, each of which may also be a list of values. */
export function sweepable(params: Type.TObject): Type.TSchema {
  if (!sweepables.has(params)) {
    const properties = Object.entries(params.properties).map(([key, one]) => {
      const { description, examples, default: fallback, ...rules } = one as Record<string, unknown>;
      const described = {
        ...rules,
        description,
        examples: examples ?? (fallback === undefined ? undefined : [fallback]),
      };
      const sweep = takesList(one) ? { type: "array", items: { type: "array" } } : { type: "array" };
      const choice = {
        if: sweep,
        // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
        then: { minItems: 1, items: described, examples: described.examples },
        else: described,
      };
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

function combinations<Item>(source: Source, path: Path, choices: Item[][]): Item[][] {
  const total = choices.reduce((product, { length }) => product * length, 1);
  if (total > MAX_CASES) {
    source.report(path, tooManyCases(total));
    return [];
  }
  if (total === 0) return [];
  return choices.reduce<Item[][]>(
    (heads, items) => heads.flatMap((head) => items.map((item) => [...head, item])),
    [[]],
  );
}

export function tooManyCases(total: number): string {
  return `this makes ${count(total, "case")}, past the limit of ${count(MAX_CASES, "case")}. Sweep fewer values.`;
}
