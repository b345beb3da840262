import { sumLanes } from "./sums";

function hamming(a: usize, b: usize, bytes: usize): i32 {
  let distance = 0;
  for (let at: usize = 0; at < bytes; at += 8) distance += <i32>popcnt(load<u64>(a + at) ^ load<u64>(b + at));
  return distance;
}

/**
 * Adds the Hamming distance from `hash` to each of `others` to a float64 histogram. Lists the index and distance of
 * those within `near`, and returns how many there are. A hash takes `stride` bytes: its own, then its orientations'.
 */
export function countDistances(
  hash: usize,
  others: usize,
  count: i32,
  bytes: usize,
  stride: usize,
  histogram: usize,
  near: i32,
  found: usize,
): i32 {
  let listed = 0;
  for (let index = 0; index < count; index++, others += stride) {
    let distance = inline.always(hamming(hash, others, bytes));
    for (let turn = bytes; turn < stride; turn += bytes) {
      distance = min(distance, inline.always(hamming(hash + turn, others, bytes)));
      distance = min(distance, inline.always(hamming(hash, others + turn, bytes)));
    }
    const bin = histogram + <usize>distance * 8;
    store<f64>(bin, load<f64>(bin) + 1);
    if (distance <= near) {
      store<i32>(found + <usize>listed * 8, index);
      store<i32>(found + <usize>listed * 8, distance, 4);
      listed++;
    }
  }
  return listed;
}

/** The dot product of `vector` with each of `others`. A vector's `bytes` are a multiple of 64. */
export function dotProducts(vector: usize, others: usize, count: i32, bytes: usize, target: usize): void {
  for (let index = 0; index < count; index++, others += bytes, target += 4) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at: usize = 0; at < bytes; at += 64) {
      a = f32x4.add(a, f32x4.mul(v128.load(vector + at), v128.load(others + at)));
      b = f32x4.add(b, f32x4.mul(v128.load(vector + at, 16), v128.load(others + at, 16)));
      c = f32x4.add(c, f32x4.mul(v128.load(vector + at, 32), v128.load(others + at, 32)));
      d = f32x4.add(d, f32x4.mul(v128.load(vector + at, 48), v128.load(others + at, 48)));
    }
    store<f32>(target, inline.always(sumLanes(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)))));
  }
}
