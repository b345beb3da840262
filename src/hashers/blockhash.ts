import { range } from "es-toolkit";
import * as Type from "typebox/type";
import type { Image } from "../media/image.ts";
import { packBits } from "../metrics/hamming.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";
import { median } from "./median.ts";

const BANDS = 4;

/** Pixels along one axis that all go to the same block, with the same weight. */
interface Run {
  start: number;
  end: number;
  block: number;
  weight: number;
}

export const blockhash = defineHasher({
  type: "blockhash",
  doc: "blockhash.io's hash: one bit a block, set where the block is brighter than the median of its quarter.",
  options: {
    size: Type.Integer({ minimum: 4, maximum: 64, default: 16, description: "Blocks a side; a multiple of 4." }),
    method: Type.Enum(["precise", "quick"], {
      default: "precise",
      description: "`precise` shares a border pixel between blocks; `quick` drops the pixels that are left over.",
    }),
  },
  revision: 1,
  baseRule: SELF_CONTAINED,
  check: ({ size }) =>
    size % BANDS ? [{ key: ["size"], message: '"size" must be a multiple of 4, such as 16.' }] : [],
  defaultThreshold: () => 210 / 256,
  open:
    ({ size, method }) =>
    async ({ image }) => {
      const blockSide = (side: number) => (method === "quick" ? Math.floor(side / size) : side / size);
      const runsOf = (side: number) => (method === "quick" ? wholeRuns(blockSide(side), size) : sharedRuns(side, size));
      const sums = sumBlocks(await whiteWhereClear(image), runsOf(image.width), runsOf(image.height), size);
      const band = sums.length / BANDS;
      const medians = Array.from({ length: BANDS }, (_, at) => median(sums.subarray(at * band, (at + 1) * band)));
      const half = (blockSide(image.width) * blockSide(image.height) * 256 * 3) / 2;
      return packBits(sums.length, (index) => {
        const middle = medians[Math.floor(index / band)]!;
        // Where most of a band is one colour, the blocks that tie are set if that colour is light.
        return sums[index]! > middle || (Math.abs(sums[index]! - middle) < 1 && middle > half);
      });
    },
});

/** blockhash counts a wholly transparent pixel as white, whatever colour it hides. */
async function whiteWhereClear(image: Image): Promise<Image> {
  const alpha = await image.readAlpha?.();
  return alpha ? { ...image, data: image.data.map((value, at) => (alpha[Math.floor(at / 3)] ? value : 255)) } : image;
}

function wholeRuns(length: number, size: number): Run[] {
  return range(size).map((block) => ({ start: block * length, end: (block + 1) * length, block, weight: 1 }));
}

function sharedRuns(side: number, size: number): Run[] {
  const length = side / size;
  const runs: Run[] = [];
  for (let start = 0; start < side; start++) {
    const end = start + 1;
    // Python's float division, which the reference uses.
    const block = Math.round((start - (start % length)) / length);
    const past = end % length;
    const last = runs.at(-1);
    if (past > 0 && past < 1 && end < side) {
      const next = start % length === 0 ? block : block + 1;
      runs.push({ start, end, block, weight: 1 - past }, { start, end, block: Math.min(next, size - 1), weight: past });
    } else if (last?.block === block && last.weight === 1) last.end = end;
    else runs.push({ start, end, block, weight: 1 });
  }
  return runs;
}

/** R + G + B over each block. */
function sumBlocks({ width, data }: Image, across: Run[], down: Run[], size: number): Float64Array {
  const sums = new Float64Array(size * size);
  for (const rows of down) {
    for (let y = rows.start; y < rows.end; y++) {
      for (const { start, end, block, weight } of across) {
        let sum = 0;
        for (let at = (y * width + start) * 3, stop = (y * width + end) * 3; at < stop; at += 3) {
          sum += data[at]! + data[at + 1]! + data[at + 2]!;
        }
        sums[rows.block * size + block]! += sum * weight * rows.weight;
      }
    }
  }
  return sums;
}
