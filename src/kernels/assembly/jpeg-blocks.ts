// The lossy half of JPEG on one plane, in libjpeg's integer arithmetic: DCT, quantisation and back. A row is
// transformed within its vector and columns across eight vectors, so no block is transposed. In between, a block is 128
// bytes, and each of its rows holds the even frequencies and then the odd.

function low16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** The sum of two pairwise dot products: `first` and `second`, each with its own vector of `weights`. */
function mix(first: v128, second: v128, weights: usize): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(first, v128.load(weights)), i32x4.dot_i16x8_s(second, v128.load(weights, 16)));
}

/** Multiplies four values, which `four` holds twice, by a 4×4 matrix in the layout of FOR_ROWS in `../jpeg.ts`. */
function timesMatrix(four: v128, straight: v128, crossed: v128): v128 {
  const swapped = v128.shuffle<u32>(four, four, 1, 0, 3, 2);
  return i32x4.add(i32x4.dot_i16x8_s(four, straight), i32x4.dot_i16x8_s(swapped, crossed));
}

function descale(low: v128, high: v128, shift: i32): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
}

/** Even frequencies come from mirrored sums, and odd ones from differences. */
function forwardRow(from: usize, to: usize, end: usize, matrices: usize): void {
  const evenStraight = v128.load(matrices);
  const evenCrossed = v128.load(matrices, 16);
  const oddStraight = v128.load(matrices, 32);
  const oddCrossed = v128.load(matrices, 48);
  for (; to < end; from += 8, to += 128) {
    const samples = v128.load64_zero(from);
    const left = i8x16.swizzle(samples, i8x16(0, -1, 1, -1, 2, -1, 3, -1, 0, -1, 1, -1, 2, -1, 3, -1));
    const right = i8x16.swizzle(samples, i8x16(7, -1, 6, -1, 5, -1, 4, -1, 7, -1, 6, -1, 5, -1, 4, -1));
    const even = inline.always(timesMatrix(i16x8.add(left, right), evenStraight, evenCrossed));
    const odd = inline.always(timesMatrix(i16x8.sub(left, right), oddStraight, oddCrossed));
    // Subtracting 128 from each sample changes only the first (DC) coefficient, so it is done here.
    const low = i32x4.add(even, i32x4(1024 - 8 * 128 * 8192, 1024, 1024, 1024));
    v128.store(to, inline.always(descale(low, i32x4.add(odd, i32x4.splat(1024)), 11)));
  }
}

function inverseRow(from: usize, end: usize, to: usize, matrices: usize): void {
  const evenStraight = v128.load(matrices);
  const evenCrossed = v128.load(matrices, 16);
  const oddStraight = v128.load(matrices, 32);
  const oddCrossed = v128.load(matrices, 48);
  for (; from < end; from += 128, to += 8) {
    const sums = inline.always(timesMatrix(v128.load64_splat(from), evenStraight, evenCrossed));
    const even = i32x4.add(sums, i32x4.splat((128 << 18) + (1 << 17)));
    const odd = inline.always(timesMatrix(v128.load64_splat(from, 8), oddStraight, oddCrossed));
    const mirrored = i32x4.sub(even, odd);
    const samples = inline.always(descale(i32x4.add(even, odd), v128.shuffle<u32>(mirrored, mirrored, 3, 2, 1, 0), 18));
    v128.store64_lane(to, i8x16.narrow_i16x8_u(samples, samples), 0);
  }
}

/** Adding 1.5·2^23 leaves a float's nearest integer in its low bits. */
function divide(sums: v128, reciprocals: usize): v128 {
  const magic = f32x4.splat(12582912);
  const values = f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.add(sums, i32x4.splat(1 << 14)), 15));
  return i32x4.sub(f32x4.add(f32x4.mul(values, v128.load(reciprocals)), magic), magic);
}

/** Computes and quantises every other row of a block, from byte `first`. `steps` is followed by its reciprocals. */
function frequencies(
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  block: usize,
  first: usize,
  matrix: usize,
  steps: usize,
): void {
  const abLow = inline.always(low16(a, b));
  const abHigh = inline.always(high16(a, b));
  const cdLow = inline.always(low16(c, d));
  const cdHigh = inline.always(high16(c, d));
  for (let at = first; at < 128; at += 32, matrix += 32) {
    const low = inline.always(divide(inline.always(mix(abLow, cdLow, matrix)), steps + 128 + 2 * at));
    const high = inline.always(divide(inline.always(mix(abHigh, cdHigh, matrix)), steps + 144 + 2 * at));
    v128.store(block + at, i16x8.mul(i16x8.narrow_i32x4_s(low, high), v128.load(steps + at)));
  }
}

function forwardColumns(block: usize, end: usize, matrices: usize, steps: usize): void {
  for (; block < end; block += 128) {
    const a = v128.load(block);
    const b = v128.load(block, 16);
    const c = v128.load(block, 32);
    const d = v128.load(block, 48);
    const e = v128.load(block, 64);
    const f = v128.load(block, 80);
    const g = v128.load(block, 96);
    const h = v128.load(block, 112);
    inline.always(
      frequencies(i16x8.add(a, h), i16x8.add(b, g), i16x8.add(c, f), i16x8.add(d, e), block, 0, matrices, steps),
    );
    inline.always(
      frequencies(i16x8.sub(a, h), i16x8.sub(b, g), i16x8.sub(c, f), i16x8.sub(d, e), block, 16, matrices + 128, steps),
    );
  }
}

function inverseColumns(block: usize, end: usize, matrices: usize): void {
  for (; block < end; block += 128) {
    const low02 = inline.always(low16(v128.load(block), v128.load(block, 32)));
    const high02 = inline.always(high16(v128.load(block), v128.load(block, 32)));
    const low46 = inline.always(low16(v128.load(block, 64), v128.load(block, 96)));
    const high46 = inline.always(high16(v128.load(block, 64), v128.load(block, 96)));
    const low13 = inline.always(low16(v128.load(block, 16), v128.load(block, 48)));
    const high13 = inline.always(high16(v128.load(block, 16), v128.load(block, 48)));
    const low57 = inline.always(low16(v128.load(block, 80), v128.load(block, 112)));
    const high57 = inline.always(high16(v128.load(block, 80), v128.load(block, 112)));
    const half = i32x4.splat(1024);
    for (let at: usize = 0; at < 64; at += 16) {
      const row = matrices + 2 * at;
      const evenLow = i32x4.add(inline.always(mix(low02, low46, row)), half);
      const evenHigh = i32x4.add(inline.always(mix(high02, high46, row)), half);
      const oddLow = inline.always(mix(low13, low57, row + 128));
      const oddHigh = inline.always(mix(high13, high57, row + 128));
      v128.store(block + at, inline.always(descale(i32x4.add(evenLow, oddLow), i32x4.add(evenHigh, oddHigh), 11)));
      v128.store(
        block + 112 - at,
        inline.always(descale(i32x4.sub(evenLow, oddLow), i32x4.sub(evenHigh, oddHigh), 11)),
      );
    }
  }
}

/** Works in place. `blocks` is scratch space for eight 16-bit rows. `../jpeg.ts` lays out the matrices and steps. */
export function jpegBlocks(
  plane: usize,
  stride: usize,
  rows: i32,
  forRows: usize,
  forColumns: usize,
  steps: usize,
  blocks: usize,
): void {
  const end = blocks + 16 * stride;
  for (let y = 0; y < rows; y += 8, plane += 8 * stride) {
    for (let row: usize = 0; row < 8; row++) forwardRow(plane + row * stride, blocks + row * 16, end, forRows);
    forwardColumns(blocks, end, forColumns, steps);
    inverseColumns(blocks, end, forColumns + 256);
    for (let row: usize = 0; row < 8; row++) inverseRow(blocks + row * 16, end, plane + row * stride, forRows + 64);
  }
}
