import { sumLanes } from "./sums";

function distanceOf(a: usize, b: usize, bytes: usize): i32 {
  let distance = 0;
  for (let at: usize = 0; at < bytes; at += 8) distance += <i32>popcnt(load<u64>(a + at) ^ load<u64>(b + at));
  return distance;
}

/** `words` is a constant at each inlined call: 1 or 4 for 64- or 256-bit hashes, kept in registers; 0 for others. */
function scan(
  hash: usize,
  others: usize,
  count: i32,
  bytes: usize,
  histogram: usize,
  near: i32,
  found: usize,
  words: i32,
): i32 {
  const a = load<u64>(hash);
  const b = load<u64>(hash, 8);
  const c = load<u64>(hash, 16);
  const d = load<u64>(hash, 24);
  let listed = found;
  const end = others + bytes * count;
  for (let other = others; other < end; other += words ? words * 8 : bytes) {
    let distance: i32;
    if (words === 0) distance = inline.always(distanceOf(hash, other, bytes));
    else if (words === 1) distance = <i32>popcnt(a ^ load<u64>(other));
    else {
      distance = <i32>(
        (popcnt(a ^ load<u64>(other)) +
          popcnt(b ^ load<u64>(other, 8)) +
          (popcnt(c ^ load<u64>(other, 16)) + popcnt(d ^ load<u64>(other, 24))))
      );
    }
    const bin = histogram + <usize>distance * 8;
    store<u64>(bin, load<u64>(bin) + 1);
    if (distance <= near) {
      store<i32>(listed, <i32>((other - others) / bytes));
      store<i32>(listed, distance, 4);
      listed += 8;
    }
  }
  return <i32>((listed - found) >> 3);
}

/**
 * Adds the Hamming distance from `hash` to each of `others` to a histogram of 64-bit counts. Lists the index and
 * distance of those within `near`, and returns how many there are.
 */
export function scanDistances(
  hash: usize,
  others: usize,
  count: i32,
  bytes: usize,
  histogram: usize,
  near: i32,
  found: usize,
): i32 {
  if (bytes === 8) return inline.always(scan(hash, others, count, bytes, histogram, near, found, 1));
  if (bytes === 32) return inline.always(scan(hash, others, count, bytes, histogram, near, found, 4));
  return inline.always(scan(hash, others, count, bytes, histogram, near, found, 0));
}

/** Writes, for each of `others`, its highest similarity to any of `hashes`, as a 64-bit float. */
export function bestSimilarities(
  hashes: usize,
  count: i32,
  others: usize,
  otherCount: i32,
  bytes: usize,
  bits: i32,
  target: usize,
): void {
  const end = hashes + bytes * count;
  for (let other = 0; other < otherCount; other++, others += bytes) {
    let best = bits;
    for (let hash = hashes; hash < end; hash += bytes) best = min(best, inline.always(distanceOf(hash, others, bytes)));
    store<f64>(target + <usize>other * 8, <f64>(bits - best) / <f64>bits);
  }
}

/**
 * The matrix product A·Bᵀ, in tiles of four rows of A by two of B, so that each value loaded is used more than once.
 * Both are padded to whole tiles. Every dot product is summed in the same order, whatever its place in a tile.
 */
export function multiplyRows(
  a: usize,
  aRows: i32,
  b: usize,
  bRows: i32,
  bytes: usize,
  target: usize,
  targetStride: usize,
): void {
  for (let column = 0; column < bRows; column += 2, b += 2 * bytes) {
    for (let row = 0; row < aRows; row += 4) {
      let s00 = f32x4.splat(0);
      let s01 = s00;
      let s10 = s00;
      let s11 = s00;
      let s20 = s00;
      let s21 = s00;
      let s30 = s00;
      let s31 = s00;
      let from = a + bytes * row;
      for (let at = b; at < b + bytes; at += 16, from += 16) {
        const first = v128.load(at);
        const second = v128.load(at + bytes);
        let value = v128.load(from);
        s00 = f32x4.add(s00, f32x4.mul(value, first));
        s01 = f32x4.add(s01, f32x4.mul(value, second));
        value = v128.load(from + bytes);
        s10 = f32x4.add(s10, f32x4.mul(value, first));
        s11 = f32x4.add(s11, f32x4.mul(value, second));
        value = v128.load(from + 2 * bytes);
        s20 = f32x4.add(s20, f32x4.mul(value, first));
        s21 = f32x4.add(s21, f32x4.mul(value, second));
        value = v128.load(from + 3 * bytes);
        s30 = f32x4.add(s30, f32x4.mul(value, first));
        s31 = f32x4.add(s31, f32x4.mul(value, second));
      }
      const to = target + targetStride * row + <usize>column * 4;
      inline.always(storePair(to, s00, s01));
      inline.always(storePair(to + targetStride, s10, s11));
      inline.always(storePair(to + 2 * targetStride, s20, s21));
      inline.always(storePair(to + 3 * targetStride, s30, s31));
    }
  }
}

function storePair(to: usize, left: v128, right: v128): void {
  store<f32>(to, inline.always(sumLanes(left)));
  store<f32>(to, inline.always(sumLanes(right)), 4);
}
