import { suggest } from "../support/suggest.ts";
import { count, quote } from "../support/text.ts";
import type { Step } from "../transforms/chain.ts";
import type { Transform } from "../transforms/define.ts";
import { transforms } from "../transforms/index.ts";
import { presetNames } from "./presets.ts";
import { pointsOf, type Range } from "./range.ts";
import { isMapping, type Path, type Source } from "./source.ts";
import { isSweep, sweepable, takesNumber, takesWholeNumber } from "./sweep.ts";
import { checkFiles, withNormalizedPaths } from "./transform-files.ts";
import { validate } from "./validate.ts";

export const MAX_CASES = 20_000;
/** Limits the `one-of` choices over all cases of a test, since each case's id lists every choice. */
const MAX_CHOICES = 200_000;

export interface Chains {
  /** The steps of each case; none after a mistake. Earlier parameters vary more slowly. */
  chains: Step[][];
  /** The range, if the chain has one. `stepIndex` is the index of the step that contains it. */
  range?: Range & { stepIndex: number; parameter: string };
}

interface Reader {
  source: Source;
  folder: string;
  /** Returns the values to measure for a range. `whole` is set if the parameter is an integer. */
  expand(range: NonNullable<Chains["range"]>, at: Path, whole: boolean): number[];
}

/** Reads a test's `transform`. If it has a range, `wanted` is included among the range's values. */
export function readTransform(source: Source, folder: string, path: Path, value: unknown, wanted?: unknown): Chains {
  let found: Chains["range"];
  const expand: Reader["expand"] = (range, at, whole) => {
    const name = quote(range.parameter);
    const refuse = (mistake: string) => source.refuse(at, mistake);
    if (found) return refuse(`a test takes one range, and ${name} is a second. Give it a list of values.`);
    if (range.from === range.to) return refuse(`the range of ${name} ends where it starts. Write ${range.to}.`);
    const point = typeof wanted === "number" ? wanted : undefined;
    if (whole && !Number.isInteger(point ?? 0)) return refuse(`${name} is a whole number, so "holds-to" must be one.`);
    found = range;
    return pointsOf(range, whole, point);
  };
  const chains = readChain({ source, folder, expand }, path, value);
  return { chains, range: found };
}

function readChain(reader: Reader, path: Path, value: unknown): Step[][] {
  const { source } = reader;
  if (Array.isArray(value) && value.length === 0)
    return source.refuse(path, "the chain is empty. For example, transform: [grayscale, flip]");
  const stepVariants = Array.isArray(value)
    ? value.map((step, stepIndex) => readStep(reader, [...path, stepIndex], step, stepIndex))
    : [readStep(reader, path, value, 0)];
  const chains = combinations(source, path, stepVariants);
  const choices = chains.length * choicesIn(stepVariants.flat());
  if (choices <= MAX_CHOICES) return chains;
  const [total, limit] = [count(choices, "choice"), count(MAX_CHOICES, "choice")];
  return source.refuse(path, `these cases hold ${total} in all, past the limit of ${limit}. Sweep fewer values.`);
}

function choicesIn(steps: Step[]): number {
  const lists = steps.flatMap(({ name, params }) => (name === "one-of" ? (params.choices as Step[][]) : []));
  return lists.reduce((total, choice) => total + 1 + choicesIn(choice), 0);
}

function readStep(reader: Reader, path: Path, value: unknown, stepIndex: number): Step[] {
  const { source } = reader;
  const entries = typeof value === "string" ? [[value, {}] as const] : isMapping(value) ? Object.entries(value) : [];
  const [entry, extra] = entries;
  if (!entry) {
    const example = "{ jpeg: { quality: 60 } }";
    return source.refuse(path, `a transform is a name, or a name with its parameters. For example, ${example}`);
  }
  const [name, given] = entry;
  const at = typeof value === "string" ? path : [...path, name];
  const transform = transforms.get(name);
  if (!transform) {
    const advice = presetNames().includes(name) ? `Write preset: ${name}` : suggest(name, [...transforms.keys()]);
    const part = typeof value === "string" ? "value" : "key";
    return source.refuse(at, `unknown transform ${quote(name)}. ${advice}`, part);
  }
  if (extra) {
    const [key] = extra;
    const advice = transforms.has(key)
      ? `To chain them, write a list: [${name}, ${key}].`
      : `Indent ${quote(key)} ${key in transform.params.properties ? `under ${quote(name)}` : "as a key of the test"}.`;
    const mistake = `a step holds one transform, but ${quote(key)} follows ${quote(name)}. ${advice}`;
    return source.refuse([...path, key], mistake, "key");
  }
  if (name === "one-of") return readChoices(reader, at, given);
  return readParameters(reader, [...path, name], transform, given ?? {}, stepIndex);
}

/** Expands a transform's sweeps into one step for each combination. Returns none after a mistake. */
function readParameters(reader: Reader, at: Path, transform: Transform, params: unknown, stepIndex: number): Step[] {
  const { source } = reader;
  const { name } = transform;
  // The keys are read before validation fills in the defaults.
  const stated = isMapping(params) ? Object.keys(params) : [];
  if (!validate(source, at, sweepable(transform.params), params)) return [];
  const valuesOf = (parameter: string, given: unknown): unknown[] => {
    const schema = transform.params.properties[parameter]!;
    if (!takesNumber(schema) || !isMapping(given)) return isSweep(schema, given) ? given : [given];
    const range = { ...(given as unknown as Range), stepIndex, parameter };
    return reader.expand(range, [...at, parameter], takesWholeNumber(schema));
  };
  const sweeps = Object.entries(params as object).map(([key, given]) => valuesOf(key, given).map((one) => [key, one]));
  const steps = combinations(source, at, sweeps).map((chosen) => ({ name, params: Object.fromEntries(chosen) }));
  for (const problem of new Set(steps.map((step) => transform.problem?.(step.params, stated)))) {
    if (problem) source.report(at, problem);
  }
  checkFiles(source, reader.folder, at, params, steps);
  return steps.map(withNormalizedPaths);
}

/** A sweep inside a choice adds choices, not cases. */
function readChoices(reader: Reader, path: Path, value: unknown): Step[] {
  const { source } = reader;
  if (!Array.isArray(value) || value.length === 0)
    return source.refuse(path, '"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }');
  const expand: Reader["expand"] = (_range, at) =>
    source.refuse(at, 'a range cannot stand inside "one-of". Give a list of values to choose from.');
  const choices: Step[][] = [];
  for (const [index, choice] of value.entries()) {
    choices.push(...readChain({ ...reader, expand }, [...path, index], choice));
    if (choices.length > MAX_CASES) return source.refuse(path, tooManyCases(choices.length));
  }
  return choices.length > 0 ? [{ name: "one-of", params: { choices } }] : [];
}

function combinations<Item>(source: Source, path: Path, choices: Item[][]): Item[][] {
  const total = choices.reduce((product, { length }) => product * length, 1);
  if (total > MAX_CASES) return source.refuse(path, tooManyCases(total));
  if (total === 0) return [];
  return choices.reduce<Item[][]>(
    (heads, items) => heads.flatMap((head) => items.map((item) => [...head, item])),
    [[]],
  );
}

export function tooManyCases(total: number): string {
  return `this makes ${count(total, "case")}, past the limit of ${count(MAX_CASES, "case")}. Sweep fewer values.`;
}
