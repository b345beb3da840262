import * as Type from "typebox/type";
import { HashproofError } from "../../errors.ts";
import type { Image } from "../../image/image.ts";
import { resample } from "../../kernels/resample.ts";
import { mapping, oneOrMany } from "../../schema.ts";

import { pillow } from "../options.ts";

const perChannel = (description: string, limits: Type.TNumberOptions) =>
  oneOrMany(Type.Number({ maximum: 1, ...limits }), { minItems: 3, maxItems: 3, description, examples: [0.5] });

export const InputOptions = mapping(
  {
    size: Type.Integer({
      minimum: 1,
      maximum: 4096,
      description: "The side that the image is stretched to.",
      examples: [224],
    }),
    mean: perChannel("Subtracted from 0..1 pixels: one number, or one each for R, G and B.", { minimum: 0 }),
    std: perChannel("What the pixels are then divided by: one number, or three.", { exclusiveMinimum: 0 }),
    pillow,
  },
  { description: "How an image becomes the model's input.", examples: [{ size: 224, mean: 0.5, std: 0.5 }] },
);

export interface Input {
  shape: number[];
  /** Valid until the next call. */
  tensorOf(image: Image): Float32Array;
}

/** `stated` is the model's own input shape, in which a name stands for any length. */
export function openInput(
  { size, mean, std, pillow }: Type.Static<typeof InputOptions>,
  stated: readonly (number | string)[],
): Input {
  const shape = [1, 3, size, size];
  if (stated.length !== 4 || stated.some((length, axis) => typeof length === "number" && length !== shape[axis])) {
    throw new HashproofError(`the model takes [${stated.join(", ")}], but \`input\` makes [${shape.join(", ")}].`);
  }
  const pixels = size * size;
  const tensor = new Float32Array(3 * pixels);
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const of = (value: number | number[]) => Math.fround(Array.isArray(value) ? value[channel]! : value);
    // Rounded to float32 at each step, as NumPy and PyTorch do.
    return new Float32Array(256).map((_, value) => Math.fround(Math.fround(value / 255) - of(mean)) / of(std));
  }) as [Float32Array, Float32Array, Float32Array];
  return {
    shape,
    tensorOf(image) {
      const { data } = resample(image, size, size, "bicubic", pillow);
      for (let pixel = 0; pixel < pixels; pixel++) {
        tensor[pixel] = red[data[3 * pixel]!]!;
        tensor[pixels + pixel] = green[data[3 * pixel + 1]!]!;
        tensor[2 * pixels + pixel] = blue[data[3 * pixel + 2]!]!;
      }
      return tensor;
    },
  };
}
