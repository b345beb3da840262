import { sumBy } from "es-toolkit";
import * as Type from "typebox/type";
import { randomFrom } from "../support/seeded-random.ts";
import { defineTransform, type Step, type Transform } from "./define.ts";

/** Defines `one-of`, whose choices may use `others` and `one-of`. The spec reader puts its list into `choices`. */
export function oneOfAmong(others: readonly Transform[]): Transform {
  const definitionOf = ({ name }: Step): Transform => others.find((other) => other.name === name) ?? oneOf;
  const oneOf: Transform = defineTransform({
    name: "one-of",
    doc: "Applies one transform or chain of a list, chosen at random for each fixture.",
    params: { choices: Type.Unsafe<Step[][]>({ type: "array" }) },
    // The revision rises with that of any transform that can be chosen, but not when a new transform is added.
    revision: 1 + sumBy(others, ({ revision = 1 }) => revision - 1),
    files: ({ choices }) => choices.flat().flatMap((step) => definitionOf(step).files?.(step.params) ?? []),
    cacheable: ({ choices }) => choices.flat().every((step) => definitionOf(step).cacheable?.(step.params) ?? true),
    ownCode: ({ choices }) => choices.flat().some((step) => definitionOf(step).ownCode?.(step.params)),
    random: true,
    apply: (image, { choices }, { seed, applySteps }) =>
      applySteps(image, choices[Math.floor(randomFrom(seed)() * choices.length)]!),
  });
  return oneOf;
}
