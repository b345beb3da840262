import { resample } from "../kernels/resample.ts";
import { cosineRows, lowFrequencies } from "./dct.ts";
import { defineHasher } from "./define.ts";
import { aboveMedian } from "./median.ts";
import { pillow } from "./options.ts";

export const phash = defineHasher({
  type: "phash",
  doc: "imagehash's perceptual hash: 64 bits from the lowest DCT frequencies of a 32×32 grey thumbnail.",
  options: { pillow },
  revision: 1,
  defaultThreshold: () => 49 / 64,
  open(options) {
    const cosines = cosineRows(32, 0, 8);
    return (subject) =>
      aboveMedian(lowFrequencies(resample(subject.grey(), 32, 32, "lanczos", options.pillow).data, cosines));
  },
});
