// Filters over a pixel's neighbourhood. Each reads a source that has a margin, and finds neighbours by byte offset.
import { zipHigh, zipLow } from "./transpose";

/** Copies an image, and repeats its edges into a margin. */
export function extend(
  source: usize,
  width: i32,
  height: i32,
  channels: i32,
  marginX: i32,
  marginY: i32,
  target: usize,
): void {
  const rowBytes = width * channels;
  const marginBytes = marginX * channels;
  for (let y = -marginY; y < height + marginY; y++) {
    const row = source + <usize>max(0, min(y, height - 1)) * rowBytes;
    const middle = target + marginBytes;
    for (let x = 0; x < rowBytes; x += 16) v128.store(middle + x, v128.load(row + x));
    for (let channel = 0; channel < channels; channel++) {
      const first = load<u8>(row + channel);
      const last = load<u8>(row + rowBytes - channels + channel);
      for (let x = channel; x < marginBytes; x += channels) {
        store<u8>(target + x, first);
        store<u8>(middle + rowBytes + x, last);
      }
    }
    target += rowBytes + 2 * marginBytes;
  }
}

/** A weighted sum. Each entry of `taps` is two offsets and two 16-bit weights. Weights and `bias` are in 4096ths. */
export function sumTaps(
  source: usize,
  stride: usize,
  target: usize,
  rowBytes: usize,
  height: i32,
  taps: usize,
  pairs: usize,
  bias: i32,
): void {
  const start = i32x4.splat(bias + 2048);
  const end = taps + pairs * 12;
  for (let y = 0; y < height; y++, source += stride, target += rowBytes) {
    for (let x: usize = 0; x < rowBytes; x += 16) {
      let sum0 = start;
      let sum1 = start;
      let sum2 = start;
      let sum3 = start;
      let tap = taps;
      do {
        const first = v128.load(source + x + load<usize>(tap));
        const second = v128.load(source + x + load<usize>(tap, 4));
        const weights = v128.load32_splat(tap, 8);
        const left = inline.always(zipLow(first, second));
        const right = inline.always(zipHigh(first, second));
        sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(left), weights));
        sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(left), weights));
        sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(right), weights));
        sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(right), weights));
        tap += 12;
      } while (tap < end);
      const low = i16x8.narrow_i32x4_s(i32x4.shr_s(sum0, 12), i32x4.shr_s(sum1, 12));
      const high = i16x8.narrow_i32x4_s(i32x4.shr_s(sum2, 12), i32x4.shr_s(sum3, 12));
      v128.store(target + x, i8x16.narrow_i16x8_u(low, high));
    }
  }
}

function middleOf(a: v128, b: v128, c: v128): v128 {
  return i8x16.max_u(i8x16.min_u(a, b), i8x16.min_u(i8x16.max_u(a, b), c));
}

/** The 3×3 median is the median of the largest row minimum, the median row median and the smallest row maximum. */
function medianOfNine(at: usize, stride: usize, step: usize): v128 {
  let low = i8x16.splat(0);
  let high = i8x16.splat(-1);
  let first = low;
  let second = low;
  let third = low;
  for (let row = 0; row < 3; row++, at += stride) {
    const a = v128.load(at);
    const b = v128.load(at + step);
    const c = v128.load(at + 2 * step);
    low = i8x16.max_u(low, i8x16.min_u(i8x16.min_u(a, b), c));
    high = i8x16.min_u(high, i8x16.max_u(i8x16.max_u(a, b), c));
    first = second;
    second = third;
    third = inline.always(middleOf(a, b, c));
  }
  return inline.always(middleOf(low, inline.always(middleOf(first, second, third)), high));
}

/** Finds the median bit by bit, as the largest value v for which more than half of the window is at least v. */
function medianByCounting(corner: usize, stride: usize, step: usize, size: usize): v128 {
  const needed = i8x16.splat(<i8>((size * size + 1) >> 1));
  let found = i8x16.splat(0);
  for (let bit = 128; bit > 0; bit >>= 1) {
    const candidate = v128.or(found, i8x16.splat(<i8>bit));
    let count = i8x16.splat(0);
    for (let row = corner; row < corner + size * stride; row += stride) {
      count = i8x16.sub(count, i8x16.ge_u(v128.load(row), candidate));
      for (let at = row + step; at < row + size * step; at += 2 * step) {
        count = i8x16.sub(
          count,
          i8x16.add(i8x16.ge_u(v128.load(at), candidate), i8x16.ge_u(v128.load(at + step), candidate)),
        );
      }
    }
    found = v128.bitselect(candidate, found, i8x16.ge_u(count, needed));
  }
  return found;
}

/** `size` is odd and at most 15, so that a count fits in a byte. `source` is the first window's corner. */
export function median(
  source: usize,
  stride: usize,
  target: usize,
  rowBytes: usize,
  height: i32,
  step: usize,
  size: usize,
): void {
  for (let y = 0; y < height; y++, source += stride, target += rowBytes) {
    for (let x: usize = 0; x < rowBytes; x += 16) {
      if (size === 3) v128.store(target + x, inline.always(medianOfNine(source + x, stride, step)));
      else v128.store(target + x, inline.always(medianByCounting(source + x, stride, step, size)));
    }
  }
}

/** Takes each sample from the offset where the cost is least. Costs lie `toCosts` bytes from their samples. */
export function pickCheapest(
  source: usize,
  stride: usize,
  target: usize,
  rowBytes: usize,
  height: i32,
  offsets: usize,
  count: usize,
  toCosts: usize,
): void {
  for (let y = 0; y < height; y++, source += stride, target += rowBytes) {
    for (let x: usize = 0; x < rowBytes; x += 16) {
      let least = i8x16.splat(-1);
      let best = least;
      for (let index: usize = 0; index < count; index++) {
        const at = source + x + load<usize>(offsets + index * 4);
        const cost = v128.load(at + toCosts);
        best = v128.bitselect(v128.load(at), best, i8x16.le_u(cost, least));
        least = i8x16.min_u(cost, least);
      }
      v128.store(target + x, best);
    }
  }
}
