// Pillow's resampling filters, as the weights that they give each output sample.
import { PILLOW_BITS, type Span } from "./taps.ts";

export const FILTERS = ["nearest", "box", "bilinear", "hamming", "bicubic", "lanczos"] as const;

export type Filter = (typeof FILTERS)[number];

interface Shape {
  support: number;
  weight(x: number): number;
}

const shapes: Record<Exclude<Filter, "nearest">, Shape> = {
  box: { support: 0.5, weight: (x) => Number(x > -0.5 && x <= 0.5) },
  bilinear: { support: 1, weight: (x) => Math.max(0, 1 - Math.abs(x)) },
  hamming: {
    support: 1,
    weight(x) {
      if (x === 0) return 1;
      const angle = Math.PI * Math.abs(x);
      // Pillow's two constants are float32.
      return Math.abs(x) < 1
        ? (Math.sin(angle) / angle) * (Math.fround(0.54) + Math.fround(0.46) * Math.cos(angle))
        : 0;
    },
  },
  bicubic: {
    support: 2,
    weight(signed) {
      const x = Math.abs(signed);
      if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
      return x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0;
    },
  },
  lanczos: {
    support: 3,
    weight(x) {
      if (x === 0) return 1;
      if (x < -3 || x >= 3) return 0;
      // sinc(x)·sinc(x/3) from one sine, by the triple-angle formula.
      const angle = (Math.PI * x) / 3;
      const sine = Math.sin(angle);
      return (sine * sine * (3 - 4 * sine * sine)) / (3 * angle * angle);
    },
  },
};

/** The spans of `count` outputs, starting at output `first`, for a resize from `inputs` samples to `outputs`. */
export function filterSpans(filter: Filter, inputs: number, outputs: number, first: number, count: number): Span[] {
  const scale = inputs / outputs;
  if (filter === "nearest") return nearestSpans(scale, first + count).slice(first);
  return Array.from({ length: count }, (_, index) => weightedSpan(inputs, scale, first + index, shapes[filter]));
}

/** Accumulates the position as Pillow does, because its rounding errors decide which sample some outputs take. */
function nearestSpans(scale: number, count: number): Span[] {
  const spans: Span[] = [];
  for (let at = scale / 2; spans.length < count; at += scale) {
    spans.push({ start: Math.trunc(at), weights: [1 << PILLOW_BITS] });
  }
  return spans;
}

function weightedSpan(inputs: number, scale: number, output: number, shape: Shape): Span {
  const stretch = Math.max(scale, 1);
  const centre = (output + 0.5) * scale;
  const start = Math.max(0, Math.trunc(centre - shape.support * stretch + 0.5));
  const end = Math.min(inputs, Math.trunc(centre + shape.support * stretch + 0.5));
  const inverse = 1 / stretch;
  const weights: number[] = [];
  let total = 0;
  for (let input = start; input < end; input++) {
    const weight = shape.weight((input - centre + 0.5) * inverse);
    weights.push(weight);
    total += weight;
  }
  for (let index = 0; index < weights.length; index++) {
    const weight = (weights[index]! / total) * (1 << PILLOW_BITS);
    weights[index] = Math.trunc(weight < 0 ? weight - 0.5 : weight + 0.5);
  }
  return { start, weights };
}
