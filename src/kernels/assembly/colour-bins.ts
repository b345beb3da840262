// The colour bins that imagehash's colour hash counts, based on Pillow's grey and HSV. Pillow computes those in floats,
// which differ from integer arithmetic only in exact ties; a test compares all 2^24 colours.
import { luma } from "./pixels";

const BINS = 15;
const RUN = 1024;
const KINDS = memory.data(RUN + 16, 16);

/** One channel of eight pixels. */
function channel(from: usize): v128 {
  return v128.or(
    i8x16.swizzle(v128.load(from), i8x16(0, -1, 3, -1, 6, -1, 9, -1, -1, -1, -1, -1, -1, -1, -1, -1)),
    i8x16.swizzle(v128.load(from, 12), i8x16(-1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 3, -1, 6, -1, 9, -1)),
  );
}

function times(values: v128, factor: i16): v128 {
  return i16x8.mul(values, i16x8.splat(factor));
}

/** The hue bin, 0 to 5. Of 255 steps, bins 1 to 5 start at 43, 85, 128, 170 and 213: the odd ones 1/85 bin late. */
function sixthOf(red: v128, green: v128, blue: v128, top: v128, spread: v128): v128 {
  const ifRed = i16x8.add(i16x8.sub(green, blue), v128.and(i16x8.lt_s(green, blue), inline.always(times(spread, 6))));
  const ifGreen = i16x8.add(i16x8.sub(blue, red), i16x8.shl(spread, 1));
  const ifBlue = i16x8.add(i16x8.sub(red, green), i16x8.shl(spread, 2));
  // The hue in sixths, times the spread.
  const hue = v128.bitselect(ifRed, v128.bitselect(ifGreen, ifBlue, i16x8.eq(top, green)), i16x8.eq(top, red));
  // 193/16384 approximates 1/85, so this subtracts an 85th of the spread, rounded up.
  const late = i16x8.sub(hue, i16x8.shr_u(inline.always(times(i16x8.add(spread, i16x8.splat(84)), 193)), 14));
  const passed = i16x8.add(
    i16x8.add(i16x8.ge_s(late, spread), i16x8.ge_s(hue, i16x8.shl(spread, 1))),
    i16x8.add(i16x8.ge_s(late, inline.always(times(spread, 3))), i16x8.ge_s(hue, i16x8.shl(spread, 2))),
  );
  return i16x8.neg(i16x8.add(passed, i16x8.ge_s(late, inline.always(times(spread, 5)))));
}

/** 0 is black, 1 grey, 2 to 7 the faint hues, 8 to 13 the bright ones, and 14 a saturation of exactly 170. */
function kindsOfEight(from: usize, greys: v128): v128 {
  const red = inline.always(channel(from));
  const green = inline.always(channel(from + 1));
  const blue = inline.always(channel(from + 2));
  const top = i16x8.max_s(red, i16x8.max_s(green, blue));
  const spread = i16x8.sub(top, i16x8.min_s(red, i16x8.min_s(green, blue)));
  const sixth = inline.always(sixthOf(red, green, blue, top, spread));
  // The saturation is 255·spread/top, rounded down.
  const thrice = inline.always(times(spread, 3));
  const isBright = i16x8.ge_s(inline.always(times(spread, 85)), inline.always(times(top, 57)));
  let kinds = v128.bitselect(i16x8.add(sixth, i16x8.splat(8)), i16x8.splat(14), isBright);
  kinds = v128.bitselect(i16x8.add(sixth, i16x8.splat(2)), kinds, i16x8.lt_s(thrice, i16x8.shl(top, 1)));
  kinds = v128.bitselect(i16x8.splat(1), kinds, i16x8.lt_s(thrice, top));
  return v128.and(kinds, i16x8.gt_s(greys, i16x8.splat(31)));
}

/** Adds the pixels of each kind to the 32-bit `counts`. */
export function countColours(source: usize, pixels: i32, counts: usize): void {
  for (; pixels > 0; pixels -= RUN, source += 3 * RUN) {
    const run = <usize>min(pixels, RUN);
    luma(source, KINDS, run);
    for (let at: usize = 0; at < run; at += 8) {
      const kinds = inline.always(kindsOfEight(source + 3 * at, v128.load8x8_u(KINDS + at)));
      v128.store64_lane(KINDS + at, i8x16.narrow_i16x8_u(kinds, kinds), 0);
    }
    v128.store(KINDS + run, i8x16.splat(-1));
    for (let kind = 0; kind < BINS; kind++) {
      const wanted = i8x16.splat(<i8>kind);
      let count = load<i32>(counts + kind * 4);
      for (let at: usize = 0; at < run; at += 16)
        count += popcnt(i8x16.bitmask(i8x16.eq(v128.load(KINDS + at), wanted)));
      store<i32>(counts + kind * 4, count);
    }
  }
}
