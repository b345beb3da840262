import * as Type from "typebox/type";
import { packBits } from "../results/hash.ts";
import { defineHasher } from "./define.ts";

/** After black and grey come six hues of faint colours, six of bright ones, and the colours that are neither. */
const [BLACK, GREY, FAINT, BRIGHT, NEITHER] = [0, 1, 2, 8, 14];

export const colorhash = defineHasher({
  type: "colorhash",
  doc: "imagehash's colour hash: the shares of black, grey and twelve kinds of colour, wherever they are in the image.",
  options: {
    binbits: Type.Integer({ minimum: 1, maximum: 24, default: 3, description: "Bits for each of the 14 shares." }),
  },
  revision: 1,
  defaultThreshold: () => 1,
  open({ binbits }) {
    // For each 24-bit colour met so far, its bin plus one.
    const known = new Uint8Array(1 << 24);
    const levels = 2 ** binbits;
    return ({ image: { data } }) => {
      const counts = countBins(data, known);
      const pixels = data.length / 3;
      const coloured = Math.max(1, pixels - counts[BLACK]! - counts[GREY]!);
      return packBits(NEITHER * binbits, (index) => {
        const bin = Math.floor(index / binbits);
        const level = bin < FAINT ? (counts[bin]! / pixels) * levels : (counts[bin]! * levels) / coloured;
        const shift = binbits - 1 - (index % binbits);
        // imagehash's own encoding, which is not plain binary.
        return (Math.min(levels - 1, Math.trunc(level)) >> shift) % (2 << shift) > 0;
      });
    };
  },
});

function countBins(data: Uint8Array, known: Uint8Array): Int32Array {
  const counts = new Int32Array(NEITHER + 2);
  for (let at = 0; at < data.length; at += 3) {
    const colour = (data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!;
    known[colour] ||= binOf(data[at]!, data[at + 1]!, data[at + 2]!) + 1;
    counts[known[colour]!]!++;
  }
  return counts.subarray(1);
}

/** By Pillow's grey and HSV, whose float32 steps decide the colours at a bin's edge. */
function binOf(red: number, green: number, blue: number): number {
  if ((19_595 * red + 38_470 * green + 7471 * blue + 0x8000) >> 16 < 32) return BLACK;
  const top = Math.max(red, green, blue);
  const spread = top - Math.min(red, green, blue);
  const saturation = Math.trunc(Math.fround(spread / top) * 255);
  if (saturation < 85) return GREY;
  if (saturation === 170) return NEITHER;
  const r = Math.fround((top - red) / spread);
  const g = Math.fround((top - green) / spread);
  const b = Math.fround((top - blue) / spread);
  const sixths = Math.fround(red === top ? b - g : green === top ? 2 + r - b : 4 + g - r);
  const hue = Math.trunc(Math.fround((sixths / 6 + 1) % 1) * 255);
  return (saturation < 170 ? FAINT : BRIGHT) + Math.min(5, Math.floor(hue / 42.5));
}
