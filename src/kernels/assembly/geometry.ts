function copyRow(from: usize, step: isize, to: usize, pixels: i32): void {
  const end = to + <usize>pixels * 3;
  if (step === 3) {
    for (; to + 16 <= end; to += 15, from += 15) v128.store(to, v128.load(from));
  } else if (step === -3) {
    const reversed = i8x16(12, 13, 14, 9, 10, 11, 6, 7, 8, 3, 4, 5, 0, 1, 2, -1);
    for (; to + 16 <= end; to += 15, from -= 15) v128.store(to, i8x16.swizzle(v128.load(from - 12), reversed));
  }
  for (; to < end; to += 3, from += step) {
    store<u16>(to, load<u16>(from));
    store<u8>(to, load<u8>(from, 2), 2);
  }
}

/** Copies RGB pixels, walking the source by any steps: a crop, a paste, a flip or a right-angle turn. */
export function copyPixels(
  source: usize,
  stepX: isize,
  stepY: isize,
  target: usize,
  targetStride: usize,
  width: i32,
  height: i32,
): void {
  // A turn reads down the source's columns, so it goes in bands narrow enough to stay in the cache.
  const band = abs(stepX) === 3 ? width : 64;
  for (let x = 0; x < width; x += band) {
    for (let y = 0; y < height; y++) {
      copyRow(source + stepX * x + stepY * y, stepX, target + targetStride * y + x * 3, min(band, width - x));
    }
  }
}

/** Mixes two pairs of neighbouring RGB pixels, at fractions in 128ths. */
function bilinear(upper: v128, lower: v128, fractionX: i32, fractionY: i32): v128 {
  const byChannel = i8x16(0, -1, 3, -1, 1, -1, 4, -1, 2, -1, 5, -1, -1, -1, -1, -1);
  const top = i8x16.swizzle(upper, byChannel);
  const fall = i16x8.sub(i8x16.swizzle(lower, byChannel), top);
  const row = i16x8.add(i16x8.shl(top, 7), i16x8.mul(fall, i16x8.splat(<i16>fractionY)));
  const sum = i32x4.dot_i16x8_s(row, i32x4.splat(128 + fractionX * 0xffff));
  const rounded = i32x4.shr_u(i32x4.add(sum, i32x4.splat(1 << 13)), 14);
  const words = i16x8.narrow_i32x4_s(rounded, rounded);
  return i8x16.narrow_i16x8_u(words, words);
}

function pixelOrBlack(source: usize, width: i32, height: i32, x: i32, y: i32): u64 {
  if (<u32>x >= <u32>width || <u32>y >= <u32>height) return 0;
  return <u64>(load<u32>(source + <usize>(y * width + x) * 3) & 0xffffff);
}

function pairOrBlack(source: usize, width: i32, height: i32, x: i32, y: i32): v128 {
  const left = inline.always(pixelOrBlack(source, width, height, x, y));
  return i64x2.splat(left | (inline.always(pixelOrBlack(source, width, height, x + 1, y)) << 24));
}

function fixed(value: f64): i64 {
  return <i64>nearest(value * 4294967296.0);
}

/** Target pixel (x, y) is the source at (a·x + b·y + c, d·x + e·y + f), bilinear, on black. */
export function warpAffine(
  source: usize,
  width: i32,
  height: i32,
  target: usize,
  targetWidth: i32,
  targetHeight: i32,
  a: f64,
  b: f64,
  c: f64,
  d: f64,
  e: f64,
  f: f64,
): void {
  const stride = <usize>width * 3;
  const stepU = fixed(a);
  const stepV = fixed(d);
  for (let row = 0; row < targetHeight; row++) {
    // Half of a 128th is added so that cutting the fraction short rounds it.
    let u = fixed(b * row + c) + (1 << 24);
    let v = fixed(e * row + f) + (1 << 24);
    for (const end = target + <usize>targetWidth * 3; target < end; target += 3, u += stepU, v += stepV) {
      const x = <i32>(u >> 32);
      const y = <i32>(v >> 32);
      let upper: v128;
      let lower: v128;
      if (<u32>x < <u32>(width - 1) && <u32>y < <u32>(height - 1)) {
        const at = source + <usize>y * stride + <usize>x * 3;
        upper = v128.load64_zero(at);
        lower = v128.load64_zero(at + stride);
      } else {
        upper = inline.always(pairOrBlack(source, width, height, x, y));
        lower = inline.always(pairOrBlack(source, width, height, x, y + 1));
      }
      v128.store32_lane(target, inline.always(bilinear(upper, lower, <u32>u >> 25, <u32>v >> 25)), 0);
    }
  }
}
