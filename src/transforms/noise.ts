import * as Type from "typebox/type";
import { displace } from "../kernels/geometry.ts";
import { addNoise, speckle } from "../kernels/pixels.ts";
import { share } from "../support/schema.ts";
import { randomFrom } from "../support/seeded-random.ts";
import { defineTransform } from "./define.ts";
import { noiseField, normal, uniform } from "./random.ts";
import { sizeOf } from "./size.ts";

export const gaussianNoise = defineTransform({
  name: "gaussian-noise",
  doc: "Adds Gaussian noise to each channel of each pixel.",
  params: { sigma: share("The standard deviation, as a share of full scale.", { examples: [0.05] }) },
  random: true,
  apply: (image, { sigma }, { seed }) => addNoise(image, normal(sigma), seed),
});

export const uniformNoise = defineTransform({
  name: "uniform-noise",
  doc: "Adds uniform noise to each channel of each pixel.",
  params: { amount: share("The most that is added or taken, as a share of full scale.", { examples: [0.2] }) },
  random: true,
  apply: (image, { amount }, { seed }) => addNoise(image, uniform(amount), seed),
});

export const saltAndPepper = defineTransform({
  name: "salt-and-pepper",
  doc: "Turns random pixels black or white.",
  params: { amount: share("The share of the pixels.", { default: 0.1 }) },
  random: true,
  apply: (image, { amount }, { seed }) => speckle(image, amount, "pixel", seed),
});

export const jitter = defineTransform({
  name: "jitter",
  doc: "Replaces each pixel by a random one nearby.",
  params: {
    amount: Type.Number({
      minimum: 0,
      maximum: 0.5,
      default: 0.015,
      description: "The farthest move across or down, as a share of the size.",
    }),
  },
  random: true,
  apply(image, { amount }, { seed }) {
    const reach = amount * sizeOf(image);
    return displace(image, noiseField(image, 3, randomFrom(seed)), (value) => Math.round((value / 127.5 - 1) * reach));
  },
});
