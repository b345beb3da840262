import { resample } from "../kernels/resample.ts";
import { packBits } from "../metrics/hamming.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";
import { pillow, size } from "./options.ts";

export const dhash = defineHasher({
  type: "dhash",
  doc: "imagehash's difference hash: a bit is set where a grey thumbnail brightens to the right.",
  options: { size, pillow },
  revision: 1,
  baseRule: SELF_CONTAINED,
  defaultThreshold: () => 52 / 64,
  open:
    ({ size, pillow }) =>
    (subject) => {
      const { data } = resample(subject.grey(), size + 1, size, "lanczos", pillow);
      return packBits(size * size, (index) => {
        const left = index + Math.floor(index / size);
        return data[left + 1]! > data[left]!;
      });
    },
});
