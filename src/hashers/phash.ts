import * as Type from "typebox/type";
import { resample } from "../kernels/resample.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { cosineRows, lowFrequencies } from "./dct.ts";
import { defineHasher } from "./define.ts";
import { aboveMedian } from "./median.ts";
import { pillow, size } from "./options.ts";

export const phash = defineHasher({
  type: "phash",
  doc: "imagehash's perceptual hash: bits from the lowest DCT frequencies of a grey thumbnail.",
  options: {
    size,
    "highfreq-factor": Type.Integer({
      minimum: 1,
      maximum: 16,
      default: 4,
      description: "The thumbnail's side, in multiples of `size`.",
    }),
    pillow,
  },
  revision: 1,
  baseRule: SELF_CONTAINED,
  defaultThreshold: () => 49 / 64,
  open({ size, pillow, "highfreq-factor": factor }) {
    const side = size * factor;
    const cosines = cosineRows(side, 0, size);
    return (subject) =>
      aboveMedian(lowFrequencies(resample(subject.grey(), side, side, "lanczos", pillow).data, cosines));
  },
});
