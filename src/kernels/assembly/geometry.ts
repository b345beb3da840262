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

function sample(source: usize, width: i32, height: i32, x: i32, y: i32, fractionX: i32, fractionY: i32): v128 {
  let upper = i8x16.splat(0);
  let lower = upper;
  if (<u32>x < <u32>(width - 1) && <u32>y < <u32>(height - 1)) {
    const stride = <usize>width * 3;
    const at = source + <usize>y * stride + <usize>x * 3;
    upper = v128.load64_zero(at);
    lower = v128.load64_zero(at + stride);
  } else if (<u32>(x + 1) <= <u32>width && <u32>(y + 1) <= <u32>height) {
    upper = inline.always(pairOrBlack(source, width, height, x, y));
    lower = inline.always(pairOrBlack(source, width, height, x, y + 1));
  }
  return inline.always(bilinear(upper, lower, fractionX, fractionY));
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
  const stepU = fixed(a);
  const stepV = fixed(d);
  for (let row = 0; row < targetHeight; row++) {
    // Half of a 128th is added so that cutting the fraction short rounds it.
    let u = fixed(b * row + c) + (1 << 24);
    let v = fixed(e * row + f) + (1 << 24);
    for (const end = target + <usize>targetWidth * 3; target < end; target += 3, u += stepU, v += stepV) {
      const pixel = inline.always(
        sample(source, width, height, <i32>(u >> 32), <i32>(v >> 32), <u32>u >> 25, <u32>v >> 25),
      );
      v128.store32_lane(target, pixel, 0);
    }
  }
}

/** One row of a 3×3 matrix times (x, y, 1), for four values of x. */
function project(row: usize, x: v128, y: f32): v128 {
  return f32x4.add(f32x4.mul(x, v128.load32_splat(row)), f32x4.splat(load<f32>(row, 4) * y + load<f32>(row, 8)));
}

/** As `warpAffine`, through a 3×3 matrix and onto the same canvas. `places` is room for two rows of 32-bit numbers. */
export function warpPerspective(
  source: usize,
  width: i32,
  height: i32,
  target: usize,
  matrix: usize,
  places: usize,
): void {
  const rowBytes = <usize>(width + 4) * 4;
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x += 4) {
      const xs = f32x4.add(f32x4.splat(<f32>x), f32x4(0, 1, 2, 3));
      const scale = f32x4.div(f32x4.splat(128), inline.always(project(matrix + 24, xs, <f32>row)));
      const us = f32x4.mul(inline.always(project(matrix, xs, <f32>row)), scale);
      const vs = f32x4.mul(inline.always(project(matrix + 12, xs, <f32>row)), scale);
      v128.store(places + x * 4, i32x4.trunc_sat_f32x4_s(f32x4.nearest(us)));
      v128.store(places + rowBytes + x * 4, i32x4.trunc_sat_f32x4_s(f32x4.nearest(vs)));
    }
    for (let x = 0; x < width; x++, target += 3) {
      const u = load<i32>(places + x * 4);
      const v = load<i32>(places + rowBytes + x * 4);
      v128.store32_lane(target, inline.always(sample(source, width, height, u >> 7, v >> 7, u & 127, v & 127)), 0);
    }
  }
}

/** Takes each pixel from nearby. The field's red and green pick the moves across and down from `moves`, in 128ths. */
export function displace(
  source: usize,
  width: i32,
  height: i32,
  target: usize,
  field: usize,
  moves: usize,
  smooth: bool,
): void {
  // In bands, so that the rows within reach stay in the cache however wide the image is.
  for (let left = 0; left < width; left += 256) {
    const right = min(left + 256, width);
    for (let y = 0; y < height; y++) {
      for (let x = left, at = <usize>(y * width + left) * 3; x < right; x++, at += 3) {
        const u = max(0, min((x << 7) + load<i32>(moves + ((<usize>load<u8>(field + at)) << 2)), (width - 1) << 7));
        const v = max(0, min((y << 7) + load<i32>(moves + ((<usize>load<u8>(field + at, 1)) << 2)), (height - 1) << 7));
        const pixel = smooth
          ? i32x4.extract_lane(inline.always(sample(source, width, height, u >> 7, v >> 7, u & 127, v & 127)), 0)
          : load<i32>(source + <usize>((v >> 7) * width + (u >> 7)) * 3);
        store<u16>(target + at, pixel);
        store<u8>(target + at, pixel >> 16, 2);
      }
    }
  }
}
