import { keep } from "./prefetch";

/** Interpolates 2×2 RGB pixels into 32-bit lanes. Weights are in 128ths: pairs in `across`, and one in `down`. */
function weighFour(upper: v128, lower: v128, across: v128, down: v128): v128 {
  const byChannel = i8x16(0, -1, 3, -1, 1, -1, 4, -1, 2, -1, 5, -1, -1, -1, -1, -1);
  const top = i8x16.swizzle(upper, byChannel);
  const fall = i16x8.sub(i8x16.swizzle(lower, byChannel), top);
  return i32x4.shr_u(i32x4.dot_i16x8_s(i16x8.add(i16x8.shl(top, 7), i16x8.mul(fall, down)), across), 13);
}

/** Rounds two results of `weighFour`, which have one fraction bit left, into 16-bit lanes. */
function rounded(first: v128, second: v128): v128 {
  return i16x8.avgr_u(i16x8.narrow_i32x4_s(first, second), i16x8.splat(0));
}

function bilinear(upper: v128, lower: v128, fractionX: i32, fractionY: i32): v128 {
  const sums = inline.always(
    weighFour(upper, lower, i32x4.splat(128 + fractionX * 0xffff), i16x8.splat(<i16>fractionY)),
  );
  const words = inline.always(rounded(sums, sums));
  return i8x16.narrow_i16x8_u(words, words);
}

/** The horizontal and the vertical weights of each fraction. A load is cheaper than a splat from a register. */
const WEIGHTS = memory.data(128 * 8, 16);

/** `u` and `v` have 32 fraction bits, and lie inside the source. */
function sampleInside(source: usize, stride: usize, u: i64, v: i64): v128 {
  const at = source + <usize>(v >> 32) * stride + <usize>(u >> 32) * 3;
  const across = v128.load32_splat(((<u32>u >> 25) << 3) + WEIGHTS);
  const down = v128.load32_splat(((<u32>v >> 25) << 3) + WEIGHTS, 4);
  return inline.always(weighFour(v128.load(at), v128.load(at + stride), across, down));
}

/** Fills `target` up to `end`, four pixels at a time. */
function warpInside(
  source: usize,
  stride: usize,
  target: usize,
  end: usize,
  u: i64,
  v: i64,
  stepU: i64,
  stepV: i64,
): void {
  for (; target < end; target += 12) {
    const a = inline.always(sampleInside(source, stride, u, v));
    const b = inline.always(sampleInside(source, stride, u + stepU, v + stepV));
    u += 2 * stepU;
    v += 2 * stepV;
    const c = inline.always(sampleInside(source, stride, u, v));
    const d = inline.always(sampleInside(source, stride, u + stepU, v + stepV));
    const bytes = i8x16.narrow_i16x8_u(inline.always(rounded(a, b)), inline.always(rounded(c, d)));
    v128.store(target, i8x16.swizzle(bytes, i8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1)));
    u += 2 * stepU;
    v += 2 * stepV;
  }
}

/** How many steps from `place`, at most `most`, stay inside an axis of `size` pixels. `place` must be inside. */
function stepsInside(place: i64, step: i64, size: i32, most: i32): i32 {
  if (step === 0) return most;
  return <i32>min(<i64>most, (step > 0 ? ((<i64>(size - 1)) << 32) - 1 - place : -place) / step + 1);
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

/** Prefetches every eighth of `count` positions along a line, skipping those outside the source. */
function prefetchLine(
  source: usize,
  width: i32,
  height: i32,
  count: i32,
  u: i64,
  v: i64,
  stepU: i64,
  stepV: i64,
): void {
  let sum: u32 = 0;
  for (; count > 0; count -= 8, u += 8 * stepU, v += 8 * stepV) {
    const x = <u32>(u >> 32);
    const y = <u32>(v >> 32);
    if (x < <u32>width && y < <u32>height) sum += load<u8>(source + <usize>(y * width + x) * 3);
  }
  keep(sum);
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
  for (let fraction = 0; fraction < 128; fraction++) {
    store<i32>(WEIGHTS + fraction * 8, 128 + fraction * 0xffff);
    store<i32>(WEIGHTS + fraction * 8, fraction * 0x10001, 4);
  }
  const stepU = fixed(a);
  const stepV = fixed(d);
  for (let row = 0; row < targetHeight; row++) {
    // Adding half of a 128th makes the later truncation to 128ths round to the nearest.
    let u = fixed(b * row + c) + (1 << 24);
    let v = fixed(e * row + f) + (1 << 24);
    prefetchLine(source, width, height, targetWidth, u + fixed(3 * b), v + fixed(3 * e), stepU, stepV);
    for (let left = targetWidth; left > 0; ) {
      const x = <i32>(u >> 32);
      const y = <i32>(v >> 32);
      const inside = <u32>x < <u32>(width - 1) && <u32>y < <u32>(height - 1);
      let done = inside ? stepsInside(u, stepU, width, stepsInside(v, stepV, height, left)) & ~3 : 0;
      if (done > 0) warpInside(source, <usize>width * 3, target, target + <usize>done * 3, u, v, stepU, stepV);
      else {
        v128.store32_lane(target, inline.always(sample(source, width, height, x, y, <u32>u >> 25, <u32>v >> 25)), 0);
        done = 1;
      }
      target += <usize>done * 3;
      u += stepU * done;
      v += stepV * done;
      left -= done;
    }
  }
}

/** One row of a 3×3 matrix times (x, y, 1), for four values of x. */
function project(row: usize, x: v128, y: f32): v128 {
  return f32x4.add(f32x4.mul(x, v128.load32_splat(row)), f32x4.splat(load<f32>(row, 4) * y + load<f32>(row, 8)));
}

/** Like `warpAffine`, with a 3×3 matrix and an unchanged size. `places` is scratch space for two 32-bit rows. */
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

/** Reads each pixel at an offset. The field's red and green index `moves` for the x and y offsets, in 128ths. */
export function displace(
  source: usize,
  width: i32,
  height: i32,
  target: usize,
  field: usize,
  moves: usize,
  smooth: bool,
): void {
  // Works in vertical bands, so that the source rows in use stay in the cache however wide the image is.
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
