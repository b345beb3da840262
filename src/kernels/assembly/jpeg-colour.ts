// RGB to 4:2:0 YCbCr and back, with libjpeg's constants, rounding and treatment of edges.
import { luma } from "./pixels";

/** Four pixels as pairs (green − red, green − blue). The chroma weights sum to 0, so these determine Cb and Cr. */
function differences(from: usize): v128 {
  const pixels = v128.load(from);
  const greens = i8x16.swizzle(pixels, i8x16(1, -1, 1, -1, 4, -1, 4, -1, 7, -1, 7, -1, 10, -1, 10, -1));
  return i16x8.sub(greens, i8x16.swizzle(pixels, i8x16(0, -1, 2, -1, 3, -1, 5, -1, 6, -1, 8, -1, 9, -1, 11, -1)));
}

function chromaOfEight(first: v128, second: v128, lessRed: i32, lessBlue: i32): v128 {
  const weights = i32x4.splat((lessRed & 0xffff) | (lessBlue << 16));
  const middle = i32x4.splat((128 << 16) + 32767);
  return i16x8.narrow_i32x4_s(
    i32x4.shr_u(i32x4.add(i32x4.dot_i16x8_s(first, weights), middle), 16),
    i32x4.shr_u(i32x4.add(i32x4.dot_i16x8_s(second, weights), middle), 16),
  );
}

/** Writes a row of Cb and then a row of Cr, 16-bit and not subsampled. Each repeats its last value up to `padded`. */
function chromaRows(from: usize, width: usize, padded: usize, cb: usize): void {
  const cr = cb + 2 * padded;
  for (let at: usize = 0; at < 2 * width; at += 16, from += 24) {
    const first = inline.always(differences(from));
    const second = inline.always(differences(from + 12));
    v128.store(cb + at, inline.always(chromaOfEight(first, second, 11059, -32768)));
    v128.store(cr + at, inline.always(chromaOfEight(first, second, -32768, 5329)));
  }
  for (let at = 2 * width; at < 2 * padded; at += 2) {
    store<u16>(cb + at, load<u16>(cb + 2 * width - 2));
    store<u16>(cr + at, load<u16>(cr + 2 * width - 2));
  }
}

function halve(upper: usize, lower: usize, padded: usize, to: usize): void {
  // The bias alternates between 1 and 2, so that rounding does not drift up or down.
  const bias = i16x8(1, 2, 1, 2, 1, 2, 1, 2);
  for (let at: usize = 0; at < 2 * padded; at += 32, to += 8) {
    const left = i32x4.extadd_pairwise_i16x8_s(i16x8.add(v128.load(upper + at), v128.load(lower + at)));
    const right = i32x4.extadd_pairwise_i16x8_s(i16x8.add(v128.load(upper + at, 16), v128.load(lower + at, 16)));
    const means = i16x8.shr_u(i16x8.add(i16x8.narrow_i32x4_s(left, right), bias), 2);
    v128.store64_lane(to, i8x16.narrow_i16x8_u(means, means), 0);
  }
}

/** The Y plane is `padded` wide, a multiple of 16; Cb and Cr are half that. `scratch` holds four 16-bit rows. */
export function jpegSplit(
  source: usize,
  width: usize,
  height: i32,
  padded: usize,
  rows: i32,
  y: usize,
  cb: usize,
  cr: usize,
  scratch: usize,
): void {
  for (let row = 0; row < rows; row++, y += padded) {
    luma(source + width * 3 * min(row, height - 1), y, width);
    for (let x = width; x < padded; x++) store<u8>(y + x, load<u8>(y + width - 1));
  }
  const second = scratch + 4 * padded;
  for (let row = 0; row < rows; row += 2, cb += padded >> 1, cr += padded >> 1) {
    const top = min(row, (height - 1) & ~1);
    chromaRows(source + width * 3 * top, width, padded, scratch);
    chromaRows(source + width * 3 * min(top + 1, height - 1), width, padded, second);
    halve(scratch, second, padded, cb);
    halve(scratch + 2 * padded, second + 2 * padded, padded, cr);
  }
}

/** Vertical chroma upsampling: 3·near + far. The first and last values are repeated once beyond the row's ends. */
function blendRows(near: usize, far: usize, count: usize, to: usize): void {
  for (let x: usize = 0; x < count; x += 8) {
    v128.store(to + 2 * x, i16x8.add(i16x8.mul(v128.load8x8_u(near + x), i16x8.splat(3)), v128.load8x8_u(far + x)));
  }
  store<u16>(to - 2, load<u16>(to));
  store<u16>(to + 2 * count, load<u16>(to + 2 * count - 2));
}

/** Horizontal chroma upsampling: 3·near + far, scaled back to 8 bits, minus 128. */
function blendAcross(near: usize, far: usize, bias: i16): v128 {
  return i16x8.shr_s(
    i16x8.add(i16x8.add(i16x8.mul(v128.load(near), i16x8.splat(3)), v128.load(far)), i16x8.splat(bias - 2048)),
    4,
  );
}

function redOf(y: v128, cr: v128): v128 {
  return i16x8.add(i16x8.add(y, cr), i16x8.q15mulr_sat_s(cr, i16x8.splat(13172)));
}

function greenOf(y: v128, cb: v128, cr: v128): v128 {
  const weights = i32x4.splat((-22554 & 0xffff) | (18734 << 16));
  const half = i32x4.splat(32768);
  const low = i32x4.add(i32x4.dot_i16x8_s(v128.shuffle<u16>(cb, cr, 0, 8, 1, 9, 2, 10, 3, 11), weights), half);
  const high = i32x4.add(i32x4.dot_i16x8_s(v128.shuffle<u16>(cb, cr, 4, 12, 5, 13, 6, 14, 7, 15), weights), half);
  return i16x8.add(i16x8.sub(y, cr), i16x8.narrow_i32x4_s(i32x4.shr_s(low, 16), i32x4.shr_s(high, 16)));
}

function blueOf(y: v128, cb: v128): v128 {
  return i16x8.add(i16x8.add(y, i16x8.add(cb, cb)), i16x8.q15mulr_sat_s(cb, i16x8.splat(-7471)));
}

/** `masks` pick the 48 bytes of 16 RGB pixels from three vectors that each hold the even pixels and then the odd. */
export function jpegJoin(
  y: usize,
  cb: usize,
  cr: usize,
  padded: usize,
  target: usize,
  width: usize,
  height: i32,
  masks: usize,
  scratch: usize,
): void {
  const count = (width + 1) >> 1;
  const blues = scratch + 16;
  const reds = blues + padded + 32;
  // For an image this narrow, libjpeg repeats chroma samples instead of interpolating them.
  const reach: usize = count > 2 ? 2 : 0;
  for (let row = 0; row < height; row++, y += padded, target += width * 3) {
    const near = (padded >> 1) * (row >> 1);
    const far = reach ? (padded >> 1) * max(0, min((height - 1) >> 1, (row >> 1) + (row & 1 ? 1 : -1))) : near;
    blendRows(cb + near, cb + far, count, blues);
    blendRows(cr + near, cr + far, count, reds);
    for (let x: usize = 0; x < width; x += 16) {
      const greys = v128.load(y + x);
      const even = v128.and(greys, i16x8.splat(255));
      const odd = i16x8.shr_u(greys, 8);
      const evenCb = inline.always(blendAcross(blues + x, blues + x - reach, 8));
      const oddCb = inline.always(blendAcross(blues + x, blues + x + reach, 7));
      const evenCr = inline.always(blendAcross(reds + x, reds + x - reach, 8));
      const oddCr = inline.always(blendAcross(reds + x, reds + x + reach, 7));
      const red = i8x16.narrow_i16x8_u(inline.always(redOf(even, evenCr)), inline.always(redOf(odd, oddCr)));
      const green = i8x16.narrow_i16x8_u(
        inline.always(greenOf(even, evenCb, evenCr)),
        inline.always(greenOf(odd, oddCb, oddCr)),
      );
      const blue = i8x16.narrow_i16x8_u(inline.always(blueOf(even, evenCb)), inline.always(blueOf(odd, oddCb)));
      for (let at: usize = 0; at < 48; at += 16) {
        const some = v128.or(
          i8x16.swizzle(red, v128.load(masks + at)),
          i8x16.swizzle(green, v128.load(masks + at, 48)),
        );
        v128.store(target + 3 * x + at, v128.or(some, i8x16.swizzle(blue, v128.load(masks + at, 96))));
      }
    }
  }
}
