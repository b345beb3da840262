// One pass of a separable filter over 8-bit samples, sixteen outputs at a time. `../taps.ts` lays out the table: for
// each output, the index of its first pair of taps and its number of pairs, then each pair's two high and two low
// weights. Each sample serves several outputs, so both passes first widen as many samples as fit in the cache into the
// 16-bit pairs that the dot product instruction takes.
import { prefetch } from "./prefetch";
import { transpose, zipHigh, zipLow } from "./transpose";

/** Interleaves each pair of lines, which are `vectors` long and `stride` bytes apart, into 16-bit pairs. */
function widen(from: usize, stride: usize, pairs: i32, vectors: usize, to: usize): void {
  for (; pairs > 0; pairs--, from += 2 * stride) {
    for (let at = from; at < from + vectors * 16; at += 16, to += 64) {
      const first = v128.load(at);
      const second = v128.load(at + stride);
      const low = inline.always(zipLow(first, second));
      const high = inline.always(zipHigh(first, second));
      v128.store(to, i16x8.extend_low_i8x16_u(low));
      v128.store(to, i16x8.extend_high_i8x16_u(low), 16);
      v128.store(to, i16x8.extend_low_i8x16_u(high), 32);
      v128.store(to, i16x8.extend_high_i8x16_u(high), 48);
    }
  }
}

/** Sixteen weighted sums, rounded and clipped to bytes. `split` is a constant at each inlined call. */
function weigh(from: usize, step: usize, weights: usize, end: usize, half: v128, shift: i32, split: bool): v128 {
  let low0 = half;
  let low1 = half;
  let low2 = half;
  let low3 = half;
  let high0 = i32x4.splat(0);
  let high1 = high0;
  let high2 = high0;
  let high3 = high0;
  do {
    const p0 = v128.load(from);
    const p1 = v128.load(from, 16);
    const p2 = v128.load(from, 32);
    const p3 = v128.load(from, 48);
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
    from += step;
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

function nextEntry(entry: usize): usize {
  return entry + 8 + <usize>load<i32>(entry, 4) * 8;
}

function weighEach(
  wide: usize,
  step: usize,
  table: usize,
  end: usize,
  shift: i32,
  split: bool,
  to: usize,
  toStride: usize,
): void {
  const half = i32x4.splat(1 << (shift - 1));
  for (; table < end; to += toStride) {
    const first = wide + <usize>load<i32>(table) * step;
    const next = inline.always(nextEntry(table));
    for (let at: usize = 0; at < step; at += 64) {
      v128.store(to + (at >> 2), inline.always(weigh(first + at, step, table + 8, next, half, shift, split)));
    }
    table = next;
  }
}

/** Writes a line of `vectors` for each entry from `table` to `end`. `wide` is the address that pair 0 would have. */
function weighLines(
  wide: usize,
  vectors: usize,
  table: usize,
  end: usize,
  shift: i32,
  split: bool,
  to: usize,
  toStride: usize,
): void {
  // Split weights always have 22 fraction bits, and a shift by a constant is one instruction, not four.
  if (split) inline.always(weighEach(wide, vectors * 64, table, end, 22, true, to, toStride));
  else inline.always(weighEach(wide, vectors * 64, table, end, shift, false, to, toStride));
}

/**
 * Filters down the columns, in bands of rows, 64 bytes across at a time. `wide` has 256 bytes for each of `room` pairs
 * of rows. May read one row past the source's last, with a weight of zero.
 */
export function convolveColumns(
  source: usize,
  target: usize,
  rowBytes: usize,
  table: usize,
  tableEnd: usize,
  shift: i32,
  split: bool,
  wide: usize,
  room: i32,
): void {
  while (table < tableEnd) {
    const first = load<i32>(table);
    let last = first;
    let end = table;
    let outputs: usize = 0;
    // A band ends when `wide` is full, or when the next output skips source rows.
    for (; end < tableEnd && load<i32>(end) <= last; end = nextEntry(end), outputs++) {
      const reach = load<i32>(end) + load<i32>(end, 4);
      if (reach > first + room) break;
      last = max(last, reach);
    }
    const from = source + <usize>first * 2 * rowBytes;
    prefetch(from, source + <usize>last * 2 * rowBytes);
    prefetch(target, target + outputs * rowBytes);
    // Goes right to left, so that the bytes which the last vector writes into the next row are overwritten later.
    for (let x = <i32>(rowBytes - 1) & ~63; x >= 0; x -= 64) {
      const vectors = min<usize>(4, (rowBytes - x + 15) >> 4);
      widen(from + x, rowBytes, last - first, vectors, wide);
      weighLines(wide - first * vectors * 64, vectors, table, end, shift, split, target + x, rowBytes);
    }
    table = end;
    target += outputs * rowBytes;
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
  tableEnd: usize,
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
    widen(columns, channels * 16, (width + 1) >> 1, channels, wide);
    weighLines(wide, channels, table, tableEnd, shift, split, columns, channels * 16);
    prefetch(target + top * targetBytes, target + (top + 16) * targetBytes);
    // Goes right to left, for the same reason as `convolveColumns`.
    for (let x = <i32>(targetBytes - 1) & ~15; x >= 0; x -= 16) {
      transpose(columns + <usize>x * 16, 16, target + top * targetBytes + <usize>x, targetBytes);
    }
  }
}
