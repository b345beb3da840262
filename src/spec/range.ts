import type * as Type from "typebox/type";

/** A numeric parameter from its weak end to its strong one. */
export interface Range {
  from: number;
  to: number;
  steps?: number;
}

const MAX_DEFAULT_STEPS = 20;

/** The schema of a range. `end` is the schema of a single value of the parameter. */
export function rangeSchema(end: object): Type.TSchema {
  return {
    type: "object",
    properties: {
      from: { ...end, description: "The weak end." },
      to: { ...end, description: "The strong end." },
      steps: {
        type: "integer",
        minimum: 1,
        maximum: 1000,
        description: `How many equal steps lead from one end to the other. If left out, up to about ${MAX_DEFAULT_STEPS} round ones.`,
        examples: [10],
      },
    },
    required: ["from", "to"],
    additionalProperties: false,
  };
}

export function isWithin({ from, to }: Range, value: number): boolean {
  return value >= Math.min(from, to) && value <= Math.max(from, to);
}

/** The values to measure, from weak to strong. Both ends are among them, and so is `wanted` if it lies between. */
export function pointsOf(range: Range, whole: boolean, wanted = range.from): number[] {
  const { from, to, steps } = range;
  const spaced = steps
    ? Array.from({ length: steps - 1 }, (_, index) => from + ((to - from) * (index + 1)) / steps)
    : roundValues(Math.min(from, to), Math.max(from, to), whole);
  // The values appear in case ids, so they are rounded to the decimals that tell them apart.
  const decimals = whole ? 0 : Math.min(100, Math.max(0, 4 - Math.floor(Math.log10(Math.abs(to - from)))));
  const points = new Set([from, to, wanted, ...spaced.map((value) => Number(value.toFixed(decimals)))]);
  return [...points].filter((value) => isWithin(range, value)).sort((a, b) => (to > from ? a - b : b - a));
}

/** Multiples of a round step, so that moving an end leaves most cases, and their baselines, in place. */
function roundValues(low: number, high: number, whole: boolean): number[] {
  const least = Math.max((high - low) / MAX_DEFAULT_STEPS, whole ? 1 : 0);
  const step = [1, 2, 2.5, 5, 10]
    .map((digits) => digits * 10 ** Math.floor(Math.log10(least)))
    .find((size) => size >= least * (1 - 1e-9) && (!whole || Number.isInteger(size)))!;
  return Array.from({ length: MAX_DEFAULT_STEPS + 1 }, (_, index) => (Math.ceil(low / step) + index) * step);
}
