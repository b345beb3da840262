// Pillow's `Image.resize`, to the bit: imagehash and most model pipelines are defined by it.
import { convolveColumns, convolveRows } from "./convolve.ts";
import type { Raster } from "./raster.ts";
import { cachedTaps, PILLOW_BITS, type Span, type Taps } from "./taps.ts";

interface Shape {
  support: number;
  weight(x: number): number;
}

const shapes = {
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
} satisfies Record<string, Shape>;

export type Filter = keyof typeof shapes;

export type PillowRelease = 12 | 13;

export function resample<Channels extends 1 | 3>(
  source: Raster<Channels>,
  width: number,
  height: number,
  filter: Filter,
  pillow: PillowRelease = 12,
): Raster<Channels> {
  const across = (raster: Raster<Channels>) =>
    raster.width === width ? raster : convolveRows(raster, resampleTaps(raster.width, width, filter));
  const down = (raster: Raster<Channels>) =>
    raster.height === height ? raster : convolveColumns(raster, resampleTaps(raster.height, height, filter));
  // Each pass rounds to 8 bits, so the order shows in the result. These are Pillow's rules for it.
  const tall = pillow === 12 ? source.height > 100 * source.width : source.height - height > 2 * (source.width - width);
  const downFirst = tall && height < source.height;
  return downFirst ? across(down(source)) : down(across(source));
}

function resampleTaps(inputs: number, outputs: number, filter: Filter): Taps {
  return cachedTaps(`${filter} ${inputs} ${outputs}`, PILLOW_BITS, () =>
    Array.from({ length: outputs }, (_, output) => resampleSpan(inputs, inputs / outputs, output, shapes[filter])),
  );
}

function resampleSpan(inputs: number, scale: number, output: number, shape: Shape): Span {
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
