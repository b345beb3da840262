import { EXPECTATIONS, type Expectation } from "../results/results.ts";
import { caseId, curveId, type Step } from "../transforms/chain.ts";
import { transforms } from "../transforms/index.ts";
import { caseLabels } from "../transforms/labels.ts";
import { readHasherNames } from "./hasher-names.ts";
import { presetText, unknownPreset } from "./presets.ts";
import { isWithin } from "./range.ts";
import type { Expect, Outline } from "./schema.ts";
import { type Path, parseSource, type Source } from "./source.ts";
import { type Chains, readTransform } from "./transform.ts";

export interface Limit {
  expect: Expectation;
  limit: number;
  line: number;
}

/** A case's place in a range. The cases of one curve follow one another, from weak to strong. */
export interface CurvePoint {
  /** The same whatever the range's ends and steps, such as `rotate(degrees=*)`. */
  id: string;
  parameter: string;
  value: number;
  /** What follows the value in text, such as "°" or " px". */
  unit?: string;
  /** The `holds-to` limit, which is always the value of one of the curve's points. */
  holdsTo?: { limit: number; line: number };
  /** The share of copies that must match for a point to hold. Set only together with `holdsTo`. */
  matchRate?: number;
}

/** One chain of transforms with one value for each parameter. */
export interface Case {
  id: string;
  test?: string;
  /** How a report names it to a reader. */
  label: string;
  /** The preset that the case came from. */
  preset?: string;
  steps: Step[];
  /** The names of the hashers that the case applies to. */
  hashers: string[];
  limits: Limit[];
  curve?: CurvePoint;
}

export type Test = Outline["tests"][number];

/** What a test expects, and the line of each key. */
interface Expected {
  values: Expect;
  lineOf(key: keyof Expect): number;
}

/** `known` names the spec's hashers. */
export function readTest(source: Source, folder: string, path: Path, test: Test, known: string[]): Case[] {
  const hashers = readHasherNames(source, [...path, "hashers"], test.hashers, known);
  const name = test.name === undefined ? undefined : (source.typedAt([...path, "name"]) ?? String(test.name));
  const expected: Expected = { values: test.expect ?? {}, lineOf: (key) => source.lineOf([...path, "expect", key]) };
  const holdsTo = expected.values["holds-to"];
  const refuseHoldsTo = (reason: string) => {
    if (typeof holdsTo === "number") source.report([...path, "expect", "holds-to"], `"holds-to" ${reason}`);
  };

  if (typeof test.preset === "string") {
    refuseHoldsTo("needs a test with one range, and a preset is many tests. Write that test out.");
    return readPreset(source, folder, path, test.preset, name, expected).map((each) => ({ ...each, hashers }));
  }
  if (!("transform" in test)) return [];
  const read = readTransform(source, folder, [...path, "transform"], test.transform, holdsTo);
  const { range, chains } = read;
  if (range && !isWithin(range, holdsTo ?? range.from)) {
    refuseHoldsTo(`must lie in the range, from ${range.from} to ${range.to}. Change it, or widen the range.`);
  } else if (!range && chains.length > 0) {
    refuseHoldsTo("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }");
  }
  return casesOf(read, name, expected).map((each) => ({ ...each, hashers }));
}

/** A case before the names of its hashers are added. */
type CaseDraft = Omit<Case, "hashers">;

function readPreset(
  source: Source,
  folder: string,
  path: Path,
  preset: string,
  name: string | undefined,
  given: Expected,
): CaseDraft[] {
  const text = presetText(preset);
  if (!text) return source.refuse([...path, "preset"], unknownPreset(preset));
  const inner = parseSource(text, `preset ${preset}`);
  const cases = (inner.value as { tests: Test[] }).tests.flatMap((test, index) => {
    const values = { ...test.expect, ...given.values };
    const read = readTransform(inner, folder, ["tests", index, "transform"], test.transform, values["holds-to"]);
    return casesOf(read, [name, test.name].filter(Boolean).join(": ") || preset, { ...given, values });
  });
  inner.throwIfReported();
  return cases.map((each) => ({ ...each, preset }));
}

function casesOf({ chains, range }: Chains, test: string | undefined, { values, lineOf }: Expected): CaseDraft[] {
  const { "holds-to": holdsTo, "match-rate": matchRate } = values;
  const limits = EXPECTATIONS.flatMap((expect) => {
    const limit = expect === "match-rate" && holdsTo !== undefined ? undefined : values[expect];
    return limit === undefined ? [] : [{ expect, limit, line: lineOf(expect) }];
  });
  const labelOf = caseLabels(chains, test);
  const cases = chains.map((steps) => ({
    id: caseId(steps),
    ...(test === undefined ? {} : { test }),
    label: labelOf(steps),
    steps,
    limits,
  }));
  if (!range) return cases;

  const { stepIndex, parameter } = range;
  const curves = new Map<string, CaseDraft[]>();
  for (const each of cases) {
    const { name, params } = each.steps[stepIndex]!;
    const unit = transforms.get(name)!.units?.[parameter];
    const curve: CurvePoint = {
      id: curveId(each.steps, stepIndex, parameter),
      parameter,
      value: params[parameter] as number,
      ...(unit ? { unit } : {}),
      ...(holdsTo === undefined ? {} : { holdsTo: { limit: holdsTo, line: lineOf("holds-to") } }),
      ...(holdsTo === undefined || matchRate === undefined ? {} : { matchRate }),
    };
    const points = curves.get(curve.id) ?? [];
    // A sweep that repeats a value would repeat the curve.
    if (!points.some(({ id }) => id === each.id)) curves.set(curve.id, [...points, { ...each, curve }]);
  }
  return [...curves.values()].flat();
}
