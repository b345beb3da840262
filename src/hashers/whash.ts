import { type PackedSpans, packSpans, sumGrid } from "../kernels/grid.ts";
import { resample } from "../kernels/resample.ts";
import { defineHasher } from "./define.ts";
import { haarLowBand } from "./haar.ts";
import { aboveMedian, middlePair } from "./median.ts";
import { pillow } from "./options.ts";

const SIZE = 8;

export const whash = defineHasher({
  type: "whash",
  doc: "imagehash's wavelet hash: 64 bits, set where the 8×8 Haar low band is above its median.",
  options: { pillow },
  revision: 1,
  defaultThreshold: () => 61 / 64,
  open(options) {
    const blocksBySide = new Map<number, PackedSpans>();
    return (subject) => {
      const grey = subject.grey();
      const side = Math.max(SIZE, 2 ** Math.floor(Math.log2(Math.min(grey.width, grey.height))));
      const square = resample(grey, side, side, "lanczos", options.pillow);
      const blocks = blocksBySide.get(side) ?? blockSpans(side);
      blocksBySide.set(side, blocks);
      // The low band is ordered as the block sums are, except where those tie: there PyWavelets' rounding decides.
      const sums = sumGrid(square, blocks, blocks);
      const [low, high] = middlePair(sums);
      // Past 2^24 a float32 sum is no longer exact, so a near tie counts as one.
      const tied = high - low <= (high < 2 ** 24 ? 0 : high * 2 ** -16);
      return aboveMedian(tied ? haarLowBand(square, SIZE) : sums);
    };
  },
});

function blockSpans(side: number): PackedSpans {
  const weights = new Array<number>(side / SIZE).fill(1);
  return packSpans(Array.from({ length: SIZE }, (_, block) => ({ start: block * weights.length, weights })));
}
