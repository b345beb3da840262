import { resample } from "../kernels/resample.ts";
import { packBits } from "../results/hash.ts";
import { defineHasher } from "./define.ts";
import { pillow } from "./options.ts";

export const dhash = defineHasher({
  type: "dhash",
  doc: "imagehash's difference hash: 64 bits, set where a 9×8 grey thumbnail brightens to the right.",
  options: { pillow },
  revision: 1,
  defaultThreshold: () => 52 / 64,
  open: (options) => (subject) => {
    const { data } = resample(subject.grey(), 9, 8, "lanczos", options.pillow);
    return packBits(64, (index) => {
      const left = index + (index >> 3);
      return data[left + 1]! > data[left]!;
    });
  },
});
