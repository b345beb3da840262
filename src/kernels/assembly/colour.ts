/** Packs three channels of 32-bit lanes into four RGB pixels, clipped to bytes. */
function interleave(red: v128, green: v128, blue: v128): v128 {
  const planes = i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_s(red, green), i16x8.narrow_i32x4_s(blue, blue));
  return i8x16.swizzle(planes, i8x16(0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, -1, -1, -1, -1));
}

function mixed(redGreen: v128, blueOne: v128, first: v128, second: v128): v128 {
  return i32x4.shr_s(i32x4.add(i32x4.dot_i16x8_s(redGreen, first), i32x4.dot_i16x8_s(blueOne, second)), 12);
}

/** `rows` holds for each channel the 16-bit weights of red, green, blue and the constant 256, in 4096ths. */
export function mixChannels(source: usize, target: usize, bytes: usize, rows: usize): void {
  const r0 = v128.load32_splat(rows);
  const r1 = v128.load32_splat(rows, 4);
  const g0 = v128.load32_splat(rows, 8);
  const g1 = v128.load32_splat(rows, 12);
  const b0 = v128.load32_splat(rows, 16);
  const b1 = v128.load32_splat(rows, 20);
  for (let at: usize = 0; at < bytes; at += 12) {
    const pixels = v128.load(source + at);
    const redGreen = i8x16.swizzle(pixels, i8x16(0, -1, 1, -1, 3, -1, 4, -1, 6, -1, 7, -1, 9, -1, 10, -1));
    const blues = i8x16.swizzle(pixels, i8x16(2, -1, -1, -1, 5, -1, -1, -1, 8, -1, -1, -1, 11, -1, -1, -1));
    const blueOne = v128.or(blues, i32x4.splat(256 << 16));
    const red = inline.always(mixed(redGreen, blueOne, r0, r1));
    const green = inline.always(mixed(redGreen, blueOne, g0, g1));
    const blue = inline.always(mixed(redGreen, blueOne, b0, b1));
    v128.store(target + at, inline.always(interleave(red, green, blue)));
  }
}

/** Each sample picks four 16-bit terms from its channel's table in `terms`; their clipped sums index `curve`. */
export function mixThroughTables(
  source: usize,
  target: usize,
  bytes: usize,
  terms: usize,
  curve: usize,
  top: i32,
): void {
  for (const end = source + bytes; source < end; source += 3, target += 3) {
    const red = v128.load64_zero(terms + ((<usize>load<u8>(source)) << 3));
    const green = v128.load64_zero(terms + ((<usize>load<u8>(source, 1)) << 3), 2048);
    const blue = v128.load64_zero(terms + ((<usize>load<u8>(source, 2)) << 3), 4096);
    const sum = i16x8.min_s(i16x8.max_s(i16x8.add(i16x8.add(red, green), blue), i16x8.splat(0)), i16x8.splat(<i16>top));
    const indexes = i64x2.extract_lane(sum, 0);
    store<u8>(target, load<u8>(curve + <usize>(indexes & 0xffff)));
    store<u8>(target, load<u8>(curve + <usize>((indexes >> 16) & 0xffff)), 1);
    store<u8>(target, load<u8>(curve + <usize>((indexes >> 32) & 0xffff)), 2);
  }
}

/** One channel of an HSV colour. `sixths` is the hue, counted from where that channel starts to fall. */
function channelAt(sixths: v128, value: v128, chroma: v128): v128 {
  const six = f32x4.splat(6);
  const turn = f32x4.sub(sixths, f32x4.mul(six, f32x4.floor(f32x4.mul(sixths, f32x4.splat(1.0 / 6)))));
  const ramp = f32x4.pmin(turn, f32x4.sub(f32x4.splat(4), turn));
  const dip = f32x4.pmax(f32x4.splat(0), f32x4.pmin(ramp, f32x4.splat(1)));
  // Adding 2^23 leaves the rounded whole number in the low bits.
  return v128.and(f32x4.add(f32x4.sub(value, f32x4.mul(chroma, dip)), f32x4.splat(8388608)), i32x4.splat(255));
}

/** Rotates the hue by `sixths` of a circle, adds vibrance·s·(1 − s) to the saturation s, and `lift` to the value. */
export function adjustHsv(source: usize, target: usize, bytes: usize, sixths: f32, vibrance: f32, lift: f32): void {
  const one = f32x4.splat(1);
  for (let at: usize = 0; at < bytes; at += 12) {
    const pixels = v128.load(source + at);
    const r = f32x4.convert_i32x4_s(
      i8x16.swizzle(pixels, i8x16(0, -1, -1, -1, 3, -1, -1, -1, 6, -1, -1, -1, 9, -1, -1, -1)),
    );
    const g = f32x4.convert_i32x4_s(
      i8x16.swizzle(pixels, i8x16(1, -1, -1, -1, 4, -1, -1, -1, 7, -1, -1, -1, 10, -1, -1, -1)),
    );
    const b = f32x4.convert_i32x4_s(
      i8x16.swizzle(pixels, i8x16(2, -1, -1, -1, 5, -1, -1, -1, 8, -1, -1, -1, 11, -1, -1, -1)),
    );
    const most = f32x4.pmax(r, f32x4.pmax(g, b));
    const spread = f32x4.sub(most, f32x4.pmin(r, f32x4.pmin(g, b)));
    const ifGreen = f32x4.add(f32x4.sub(b, r), f32x4.mul(spread, f32x4.splat(2)));
    const ifBlue = f32x4.add(f32x4.sub(r, g), f32x4.mul(spread, f32x4.splat(4)));
    const arc = v128.bitselect(f32x4.sub(g, b), v128.bitselect(ifGreen, ifBlue, f32x4.eq(most, g)), f32x4.eq(most, r));
    const hue = f32x4.add(f32x4.div(arc, f32x4.pmax(spread, one)), f32x4.splat(sixths));
    const saturation = f32x4.div(spread, f32x4.pmax(most, one));
    const gain = f32x4.add(one, f32x4.mul(f32x4.splat(vibrance), f32x4.sub(one, saturation)));
    const value = f32x4.pmin(f32x4.add(most, f32x4.splat(lift)), f32x4.splat(255));
    const chroma = f32x4.mul(value, f32x4.pmin(f32x4.mul(saturation, gain), one));
    const red = inline.always(channelAt(f32x4.add(hue, f32x4.splat(5)), value, chroma));
    const green = inline.always(channelAt(f32x4.add(hue, f32x4.splat(3)), value, chroma));
    const blue = inline.always(channelAt(f32x4.add(hue, one), value, chroma));
    v128.store(target + at, inline.always(interleave(red, green, blue)));
  }
}
