export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves four vectors byte by byte: a0 b0 c0 d0 a1 b1 … */
function interleaveFour(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + fromStep);
  const c = v128.load(from + 2 * fromStep);
  const d = v128.load(from + 3 * fromStep);
  const acLow = inline.always(zipLow(a, c));
  const bdLow = inline.always(zipLow(b, d));
  const acHigh = inline.always(zipHigh(a, c));
  const bdHigh = inline.always(zipHigh(b, d));
  v128.store(to, inline.always(zipLow(acLow, bdLow)));
  v128.store(to + toStep, inline.always(zipHigh(acLow, bdLow)));
  v128.store(to + 2 * toStep, inline.always(zipLow(acHigh, bdHigh)));
  v128.store(to + 3 * toStep, inline.always(zipHigh(acHigh, bdHigh)));
}

const HALFWAY = memory.data(256, 16);

/** Transposes 16×16 bytes, as two four-way interleavings. The rows of the result are written top to bottom. */
export function transpose(from: usize, fromStride: usize, to: usize, toStride: usize): void {
  for (let i: usize = 0; i < 4; i++) {
    inline.always(interleaveFour(from + i * fromStride, 4 * fromStride, HALFWAY + i * 64, 16));
  }
  for (let i: usize = 0; i < 4; i++) {
    inline.always(interleaveFour(HALFWAY + i * 16, 64, to + 4 * i * toStride, toStride));
  }
}
