import { packSpans, sumGrid } from "../kernels/grid.ts";
import { resample } from "../kernels/resample.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";
import { haarLowBand } from "./haar.ts";
import { aboveMedian, middlePair } from "./median.ts";
import { pillow, size } from "./options.ts";

export const whash = defineHasher({
  type: "whash",
  doc: "imagehash's wavelet hash: a bit is set where the Haar low band is above its median. `size` is a power of 2.",
  options: { size, pillow },
  revision: 1,
  baseRule: SELF_CONTAINED,
  check: ({ size }) =>
    size & (size - 1) ? [{ key: ["size"], message: '"size" must be a power of 2, such as 16.' }] : [],
  defaultThreshold: () => 61 / 64,
  open:
    ({ size, pillow }) =>
    (subject) => {
      const grey = subject.grey();
      const side = Math.max(size, 2 ** Math.floor(Math.log2(Math.min(grey.width, grey.height))));
      const square = resample(grey, side, side, "lanczos", pillow);
      const weights = new Array<number>(side / size).fill(1);
      const blocks = packSpans(
        Array.from({ length: size }, (_, block) => ({ start: block * weights.length, weights })),
      );
      // The low band is ordered as the block sums are, except where those tie: there PyWavelets' rounding decides.
      const sums = sumGrid(square, blocks, blocks);
      const [low, high] = middlePair(sums);
      // Past 2^24 a float32 sum is no longer exact, so a near tie counts as one.
      const tied = high - low <= (high < 2 ** 24 ? 0 : high * 2 ** -16);
      return aboveMedian(tied ? haarLowBand(square, size) : sums);
    },
});
