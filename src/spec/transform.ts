import { suggest } from "../support/suggest.ts";
import { count, quote } from "../support/text.ts";
import type { Step } from "../transforms/chain.ts";
import type { Transform } from "../transforms/define.ts";
import { transforms } from "../transforms/index.ts";
import { presetNames } from "./presets.ts";
import { pointsOf, type Range } from "./range.ts";
import type { Path, Source } from "./source.ts";
import { isSweep, sweepable, takesNumber, takesWholeNumber } from "./sweep.ts";
import { checkFiles, withTidyPaths } from "./transform-files.ts";
import { validate } from "./validate.ts";

export const MAX_CASES = 20_000;
/** In one test. Each of its cases spells out every choice in its id. */
const MAX_CHOICES = 200_000;

export interface Chains {
  /** The steps of each case; none after a mistake. Earlier parameters vary more slowly. */
  chains: Step[][];
  /** `link` is the index of the step that holds it. */
  range?: Range & { link: number; parameter: string };
}

interface Reader {
  source: Source;
  folder: string;
  /** The values that a range in the chain's step `link` stands for. */
  expand(range: NonNullable<Chains["range"]>, at: Path, whole: boolean): number[];
}

/** A test's `transform`. A range in it takes in the value `wanted`. */
export function readTransform(source: Source, folder: string, path: Path, value: unknown, wanted?: unknown): Chains {
  let found: Chains["range"];
  const expand: Reader["expand"] = (range, at, whole) => {
    const name = quote(range.parameter);
    const refuse = (message: string) => {
      source.report(at, message);
      return [];
    };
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
  if (Array.isArray(value) && value.length === 0) {
    reader.source.report(path, "the chain is empty. For example, transform: [grayscale, flip]");
    return [];
  }
  const links = Array.isArray(value)
    ? value.map((step, link) => readStep(reader, [...path, link], step, link))
    : [readStep(reader, path, value, 0)];
  const chains = combinations(reader.source, path, links);
  const choices = chains.length * choicesIn(links.flat());
  if (choices <= MAX_CHOICES) return chains;
  reader.source.report(
    path,
    `these cases hold ${count(choices, "choice")} in all, past the limit of ${count(MAX_CHOICES, "choice")}. Sweep fewer values.`,
  );
  return [];
}

function choicesIn(steps: Step[]): number {
  const lists = steps.flatMap(({ name, params }) => (name === "one-of" ? (params.choices as Step[][]) : []));
  return lists.reduce((total, choice) => total + 1 + choicesIn(choice), 0);
}

function readStep(reader: Reader, path: Path, value: unknown, link: number): Step[] {
  const { source } = reader;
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
    const advice = presetNames().includes(name) ? `Write preset: ${name}` : suggest(name, [...transforms.keys()]);
    source.report(at, `unknown transform ${quote(name)}. ${advice}`, typeof value === "string" ? "value" : "key");
    return [];
  }
  if (extra) {
    const [key] = extra;
    const advice = transforms.has(key)
      ? `To chain them, write a list: [${name}, ${key}].`
      : `Indent ${quote(key)} ${key in transform.params.properties ? `under ${quote(name)}` : "as a key of the test"}.`;
    source.report(
      [...path, key],
      `a step holds one transform, but ${quote(key)} follows ${quote(name)}. ${advice}`,
      "key",
    );
    return [];
  }
  if (name === "one-of") return readChoices(reader, at, given);
  return readParameters(reader, [...path, name], transform, given ?? {}, link);
}

/** The steps that a transform's sweeps stand for; none after a mistake. */
function readParameters(reader: Reader, at: Path, transform: Transform, params: unknown, link: number): Step[] {
  const { source } = reader;
  const { name } = transform;
  // Taken before validation fills in the defaults.
  const stated = isMapping(params) ? Object.keys(params) : [];
  if (!validate(source, at, sweepable(transform.params), params)) return [];
  const sweeps = Object.entries(params as object).map(([parameter, values]) => {
    const schema = transform.params.properties[parameter]!;
    const listed: unknown[] =
      takesNumber(schema) && isMapping(values)
        ? reader.expand(
            { ...(values as unknown as Range), link, parameter },
            [...at, parameter],
            takesWholeNumber(schema),
          )
        : isSweep(schema, values)
          ? values
          : [values];
    return listed.map((one) => [parameter, one] as const);
  });
  const steps = combinations(source, at, sweeps).map((chosen) => ({ name, params: Object.fromEntries(chosen) }));
  for (const objection of new Set(steps.map((step) => transform.objection?.(step.params, stated)))) {
    if (objection) source.report(at, objection);
  }
  checkFiles(source, reader.folder, at, params, steps);
  return steps.map(withTidyPaths);
}

/** A sweep inside a choice adds choices, not cases. */
function readChoices(reader: Reader, path: Path, value: unknown): Step[] {
  if (!Array.isArray(value) || value.length === 0) {
    reader.source.report(path, '"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }');
    return [];
  }
  const expand: Reader["expand"] = (_range, at) => {
    reader.source.report(at, 'a range cannot stand inside "one-of". Give a list of values to choose from.');
    return [];
  };
  const choices: Step[][] = [];
  for (const [index, choice] of value.entries()) {
    choices.push(...readChain({ ...reader, expand }, [...path, index], choice));
    if (choices.length > MAX_CASES) {
      reader.source.report(path, tooManyCases(choices.length));
      return [];
    }
  }
  return choices.length > 0 ? [{ name: "one-of", params: { choices } }] : [];
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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
