// One pass of a separable filter over 8-bit samples, sixteen outputs at a time. `../taps.ts` lays out the table:
// for each output its first pair of taps and its number of pairs, then each pair's two high and two low weights.
import { prefetch } from "./prefetch";
import { transpose, zipHigh, zipLow } from "./transpose";

/**
 * Sixteen weighted sums, rounded and clipped to bytes. The taps come from two rows `step` bytes apart, or, when
 * `widened`, from 64 bytes that already hold both as 16-bit pairs. Flags are constants at each inlined call.
 */
function weigh(from: usize, step: usize, weights: usize, pairs: i32, shift: i32, widened: bool, split: bool): v128 {
  // Split weights always have 22 fraction bits, and a shift by a constant is one instruction, not four.
  if (split) shift = 22;
  const half = i32x4.splat(1 << (shift - 1));
  let low0 = half;
  let low1 = half;
  let low2 = half;
  let low3 = half;
  let high0 = i32x4.splat(0);
  let high1 = high0;
  let high2 = high0;
  let high3 = high0;
  const end = weights + <usize>pairs * 8;
  do {
    let p0: v128;
    let p1: v128;
    let p2: v128;
    let p3: v128;
    if (widened) {
      p0 = v128.load(from);
      p1 = v128.load(from, 16);
      p2 = v128.load(from, 32);
      p3 = v128.load(from, 48);
      from += step;
    } else {
      const upper = v128.load(from);
      const lower = v128.load(from + step);
      const left = inline.always(zipLow(upper, lower));
      const right = inline.always(zipHigh(upper, lower));
      p0 = i16x8.extend_low_i8x16_u(left);
      p1 = i16x8.extend_high_i8x16_u(left);
      p2 = i16x8.extend_low_i8x16_u(right);
      p3 = i16x8.extend_high_i8x16_u(right);
      from += 2 * step;
    }
    const low = v128.load32_splat(weights, 4);
    low0 = i32x4.add(low0, i32x4.dot_i16x8_s(p0, low));
    low1 = i32x4.add(low1, i32x4.dot_i16x8_s(p1, low));
    low2 = i32x4.add(low2, i32x4.dot_i16x8_s(p2, low));
    low3 = i32x4.add(low3, i32x4.dot_i16x8_s(p3, low));
    if (split) {
      const high = v128.load32_splat(weights);
      high0 = i32x4.add(high0, i32x4.dot_i16x8_s(p0, high));
      high1 = i32x4.add(high1, i32x4.dot_i16x8_s(p1, high));
      high2 = i32x4.add(high2, i32x4.dot_i16x8_s(p2, high));
      high3 = i32x4.add(high3, i32x4.dot_i16x8_s(p3, high));
    }
    weights += 8;
  } while (weights < end);
  if (split) {
    low0 = i32x4.add(low0, i32x4.shl(high0, 8));
    low1 = i32x4.add(low1, i32x4.shl(high1, 8));
    low2 = i32x4.add(low2, i32x4.shl(high2, 8));
    low3 = i32x4.add(low3, i32x4.shl(high3, 8));
  }
  return i8x16.narrow_i16x8_u(
    i16x8.narrow_i32x4_s(i32x4.shr_s(low0, shift), i32x4.shr_s(low1, shift)),
    i16x8.narrow_i32x4_s(i32x4.shr_s(low2, shift), i32x4.shr_s(low3, shift)),
  );
}

/** Filters down the columns. May read one row past the source's last, with a weight of zero. */
export function convolveColumns(
  source: usize,
  target: usize,
  rowBytes: usize,
  outputs: i32,
  table: usize,
  shift: i32,
  split: bool,
): void {
  for (let y = 0; y < outputs; y++) {
    const from = source + <usize>load<i32>(table) * 2 * rowBytes;
    const pairs = load<i32>(table, 4);
    if (split) {
      for (let x: usize = 0; x < rowBytes; x += 16) {
        v128.store(target + x, inline.always(weigh(from + x, rowBytes, table + 8, pairs, shift, false, true)));
      }
    } else {
      for (let x: usize = 0; x < rowBytes; x += 16) {
        v128.store(target + x, inline.always(weigh(from + x, rowBytes, table + 8, pairs, shift, false, false)));
      }
    }
    table += 8 + <usize>pairs * 8;
    target += rowBytes;
  }
}

/** Joins each two neighbouring pixels of a transposed strip, channel by channel, as 16-bit pairs. */
function widen(columns: usize, width: i32, channels: usize, to: usize): void {
  const pixel = channels * 16;
  for (let x = 0; x < width; x += 2) {
    for (let at = columns; at < columns + pixel; at += 16) {
      const left = v128.load(at);
      const right = v128.load(at + pixel);
      const top = inline.always(zipLow(left, right));
      const bottom = inline.always(zipHigh(left, right));
      v128.store(to, i16x8.extend_low_i8x16_u(top));
      v128.store(to, i16x8.extend_high_i8x16_u(top), 16);
      v128.store(to, i16x8.extend_low_i8x16_u(bottom), 32);
      v128.store(to, i16x8.extend_high_i8x16_u(bottom), 48);
      to += 64;
    }
    columns += 2 * pixel;
  }
}

function weighStrip(
  wide: usize,
  channels: usize,
  outputs: i32,
  table: usize,
  shift: i32,
  split: bool,
  to: usize,
): void {
  const step = channels * 64;
  for (let x = 0; x < outputs; x++) {
    const first = wide + <usize>load<i32>(table) * step;
    const pairs = load<i32>(table, 4);
    for (let from = first; from < first + step; from += 64) {
      if (split) v128.store(to, inline.always(weigh(from, step, table + 8, pairs, shift, true, true)));
      else v128.store(to, inline.always(weigh(from, step, table + 8, pairs, shift, true, false)));
      to += 16;
    }
    table += 8 + <usize>pairs * 8;
  }
}

/**
 * Filters along the rows. Strips of sixteen rows are transposed, so that a vector holds one column and no sum has to
 * be gathered across lanes. Source and target need room for sixteen rows, even if the image has fewer.
 */
export function convolveRows(
  source: usize,
  target: usize,
  width: i32,
  height: i32,
  channels: usize,
  outputs: i32,
  table: usize,
  shift: i32,
  split: bool,
  columns: usize,
  wide: usize,
): void {
  const sourceBytes = <usize>width * channels;
  const targetBytes = <usize>outputs * channels;
  for (let y = 0; y < height; y += 16) {
    const top = <usize>max(0, min(y, height - 16));
    prefetch(source + top * sourceBytes, source + (top + 16) * sourceBytes);
    for (let x: usize = 0; x < sourceBytes; x += 16) {
      transpose(source + top * sourceBytes + x, sourceBytes, columns + x * 16, 16);
    }
    widen(columns, width, channels, wide);
    weighStrip(wide, channels, outputs, table, shift, split, columns);
    prefetch(target + top * targetBytes, target + (top + 16) * targetBytes);
    // Right to left: what the last block spills into the next row is then overwritten.
    for (let x = <i32>(targetBytes - 1) & ~15; x >= 0; x -= 16) {
      transpose(columns + <usize>x * 16, 16, target + top * targetBytes + <usize>x, targetBytes);
    }
  }
}
