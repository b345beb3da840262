// Passes over each entry of a block of a list. `bytes` is a multiple of 8 for bits, and of 16 for embeddings.

import { sumLanes } from "./sums";

/** The finaliser of MurmurHash3, which is in the public domain. */
function mix(value: u64): u64 {
  value = (value ^ (value >> 33)) * (((<u64>0xff51afd7) << 32) | 0xed558ccd);
  value = (value ^ (value >> 33)) * (((<u64>0xc4ceb9fe) << 32) | 0x1a85ec53);
  return value ^ (value >> 33);
}

/** A 64-bit digest of each entry. */
export function digestEntries(entry: usize, count: i32, bytes: usize, digests: usize): void {
  for (; count > 0; count--, digests += 8) {
    let sum: u64 = 0;
    let salt: u64 = 0;
    for (const end = entry + bytes; entry < end; entry += 8) {
      salt += ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
      sum += inline.always(mix(load<u64>(entry) + salt));
    }
    store<u64>(digests, inline.always(mix(sum)));
  }
}

/** The number of bits that are set in each entry, as an i32. */
export function countSetBits(entry: usize, count: i32, bytes: usize, counts: usize): void {
  for (; count > 0; count--, counts += 4) {
    let sum: u64 = 0;
    for (const end = entry + bytes; entry < end; entry += 8) sum += popcnt(load<u64>(entry));
    store<i32>(counts, <i32>sum);
  }
}

/** The sum of the squares of each entry's values, as a float32. */
export function sumSquares(entry: usize, count: i32, bytes: usize, sums: usize): void {
  for (; count > 0; count--, sums += 4) {
    let sum = f32x4.splat(0);
    for (const end = entry + bytes; entry < end; entry += 16) {
      sum = f32x4.add(sum, f32x4.mul(v128.load(entry), v128.load(entry)));
    }
    store<f32>(sums, inline.always(sumLanes(sum)));
  }
}
