import { resample } from "../kernels/resample.ts";
import { packBits } from "../results/hash.ts";
import { defineHasher } from "./define.ts";
import { pillow } from "./options.ts";

export const ahash = defineHasher({
  type: "ahash",
  doc: "imagehash's average hash: 64 bits, set where an 8×8 grey thumbnail is above its mean.",
  options: { pillow },
  revision: 1,
  defaultThreshold: () => 61 / 64,
  open: (options) => (subject) => {
    const { data } = resample(subject.grey(), 8, 8, "lanczos", options.pillow);
    const mean = data.reduce((sum, value) => sum + value, 0) / data.length;
    return packBits(64, (index) => data[index]! > mean);
  },
});
