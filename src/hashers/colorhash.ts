import * as Type from "typebox/type";
import { countColours } from "../kernels/colour.ts";
import { packBits } from "../metrics/hamming.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { defineHasher } from "./define.ts";

/** Indexes into the counts of `countColours`. The last is left out of the hash. */
const [BLACK, GREY, FAINT, NEITHER] = [0, 1, 2, 14];

export const colorhash = defineHasher({
  type: "colorhash",
  doc: "imagehash's colour hash: the shares of black, grey and twelve kinds of colour, wherever they are in the image.",
  options: {
    binbits: Type.Integer({ minimum: 1, maximum: 24, default: 3, description: "Bits for each of the 14 shares." }),
  },
  revision: 1,
  baseRule: SELF_CONTAINED,
  defaultThreshold: () => 1,
  open({ binbits }) {
    const levels = 2 ** binbits;
    return ({ image }) => {
      const counts = countColours(image);
      const pixels = image.width * image.height;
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
