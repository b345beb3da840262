import { resample } from "../kernels/resample.ts";
import { packBits } from "../metrics/hamming.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";
import { pillow, size } from "./options.ts";

export const ahash = defineHasher({
  type: "ahash",
  doc: "imagehash's average hash: a bit is set where a grey thumbnail is above its mean.",
  options: { size, pillow },
  revision: 1,
  baseRule: SELF_CONTAINED,
  defaultThreshold: () => 61 / 64,
  open:
    ({ size, pillow }) =>
    (subject) => {
      const { data } = resample(subject.grey(), size, size, "lanczos", pillow);
      const mean = data.reduce((sum, value) => sum + value, 0) / data.length;
      return packBits(data.length, (index) => data[index]! > mean);
    },
});
