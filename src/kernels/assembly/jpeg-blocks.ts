// The lossy half of JPEG on one plane, in libjpeg's integer arithmetic: DCT, quantisation and back.

const BLOCK = memory.data(128, 16);
const TURNED = memory.data(128, 16);

function low16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function storeColumns(to: usize, ae: v128, bf: v128, cg: v128, dh: v128): void {
  const evenLow = inline.always(low16(ae, cg));
  const oddLow = inline.always(low16(bf, dh));
  const evenHigh = inline.always(high16(ae, cg));
  const oddHigh = inline.always(high16(bf, dh));
  v128.store(to, inline.always(low16(evenLow, oddLow)));
  v128.store(to, inline.always(high16(evenLow, oddLow)), 16);
  v128.store(to, inline.always(low16(evenHigh, oddHigh)), 32);
  v128.store(to, inline.always(high16(evenHigh, oddHigh)), 48);
}

/** BLOCK, eight vectors of eight 16-bit values, transposed into TURNED. */
function turn(): void {
  const a = v128.load(BLOCK);
  const b = v128.load(BLOCK, 16);
  const c = v128.load(BLOCK, 32);
  const d = v128.load(BLOCK, 48);
  const e = v128.load(BLOCK, 64);
  const f = v128.load(BLOCK, 80);
  const g = v128.load(BLOCK, 96);
  const h = v128.load(BLOCK, 112);
  inline.always(
    storeColumns(
      TURNED,
      inline.always(low16(a, e)),
      inline.always(low16(b, f)),
      inline.always(low16(c, g)),
      inline.always(low16(d, h)),
    ),
  );
  inline.always(
    storeColumns(
      TURNED + 64,
      inline.always(high16(a, e)),
      inline.always(high16(b, f)),
      inline.always(high16(c, g)),
      inline.always(high16(d, h)),
    ),
  );
}

/** Four interleaved values times one row of a 4×4 matrix, whose two pairs of weights are stored as vectors. */
function mix(first: v128, second: v128, row: usize): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(first, v128.load(row)), i32x4.dot_i16x8_s(second, v128.load(row, 16)));
}

function descale(low: v128, high: v128, shift: i32): v128 {
  const half = i32x4.splat(1 << (shift - 1));
  return i16x8.narrow_i32x4_s(i32x4.shr_s(i32x4.add(low, half), shift), i32x4.shr_s(i32x4.add(high, half), shift));
}

/** Every other frequency, from `to` on. */
function frequencies(a: v128, b: v128, c: v128, d: v128, matrix: usize, to: usize, shift: i32): void {
  const abLow = inline.always(low16(a, b));
  const abHigh = inline.always(high16(a, b));
  const cdLow = inline.always(low16(c, d));
  const cdHigh = inline.always(high16(c, d));
  for (let at: usize = 0; at < 128; at += 32) {
    v128.store(
      to + at,
      inline.always(
        descale(inline.always(mix(abLow, cdLow, matrix + at)), inline.always(mix(abHigh, cdHigh, matrix + at)), shift),
      ),
    );
  }
}

/** Down the columns of TURNED, into BLOCK. Even frequencies come from mirrored sums, and odd ones from differences. */
function forward(matrices: usize, shift: i32): void {
  const a = v128.load(TURNED);
  const b = v128.load(TURNED, 16);
  const c = v128.load(TURNED, 32);
  const d = v128.load(TURNED, 48);
  const e = v128.load(TURNED, 64);
  const f = v128.load(TURNED, 80);
  const g = v128.load(TURNED, 96);
  const h = v128.load(TURNED, 112);
  inline.always(
    frequencies(i16x8.add(a, h), i16x8.add(b, g), i16x8.add(c, f), i16x8.add(d, e), matrices, BLOCK, shift),
  );
  inline.always(
    frequencies(i16x8.sub(a, h), i16x8.sub(b, g), i16x8.sub(c, f), i16x8.sub(d, e), matrices + 128, BLOCK + 16, shift),
  );
}

/** The way back, also from TURNED into BLOCK. */
function inverse(matrices: usize, shift: i32): void {
  const low02 = inline.always(low16(v128.load(TURNED), v128.load(TURNED, 32)));
  const high02 = inline.always(high16(v128.load(TURNED), v128.load(TURNED, 32)));
  const low46 = inline.always(low16(v128.load(TURNED, 64), v128.load(TURNED, 96)));
  const high46 = inline.always(high16(v128.load(TURNED, 64), v128.load(TURNED, 96)));
  const low13 = inline.always(low16(v128.load(TURNED, 16), v128.load(TURNED, 48)));
  const high13 = inline.always(high16(v128.load(TURNED, 16), v128.load(TURNED, 48)));
  const low57 = inline.always(low16(v128.load(TURNED, 80), v128.load(TURNED, 112)));
  const high57 = inline.always(high16(v128.load(TURNED, 80), v128.load(TURNED, 112)));
  for (let at: usize = 0; at < 64; at += 16, matrices += 32) {
    const evenLow = inline.always(mix(low02, low46, matrices));
    const evenHigh = inline.always(mix(high02, high46, matrices));
    const oddLow = inline.always(mix(low13, low57, matrices + 128));
    const oddHigh = inline.always(mix(high13, high57, matrices + 128));
    v128.store(BLOCK + at, inline.always(descale(i32x4.add(evenLow, oddLow), i32x4.add(evenHigh, oddHigh), shift)));
    v128.store(
      BLOCK + 112 - at,
      inline.always(descale(i32x4.sub(evenLow, oddLow), i32x4.sub(evenHigh, oddHigh), shift)),
    );
  }
}

/** Adding 1.5·2^23 leaves a float's nearest integer in its low bits. */
function divide(values: v128, reciprocals: usize): v128 {
  const magic = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(values), v128.load(reciprocals)), magic), magic);
}

/** In place. `matrices` are the forward even and odd ones and then their transposes; `../jpeg.ts` lays all three out. */
export function jpegBlocks(
  plane: usize,
  stride: usize,
  rows: i32,
  matrices: usize,
  steps: usize,
  reciprocals: usize,
): void {
  const middle = i16x8.splat(128);
  for (let y = 0; y < rows; y += 8, plane += 8 * stride) {
    for (let corner = plane; corner < plane + stride; corner += 8) {
      for (let row: usize = 0; row < 8; row++)
        v128.store(BLOCK + row * 16, i16x8.sub(v128.load8x8_u(corner + row * stride), middle));
      inline.always(turn());
      inline.always(forward(matrices, 11));
      inline.always(turn());
      inline.always(forward(matrices, 15));
      for (let at: usize = 0; at < 128; at += 16) {
        const low = inline.always(divide(v128.load16x4_s(BLOCK + at), reciprocals + 2 * at));
        const high = inline.always(divide(v128.load16x4_s(BLOCK + at, 8), reciprocals + 2 * at + 16));
        v128.store(TURNED + at, i16x8.mul(i16x8.narrow_i32x4_s(low, high), v128.load(steps + at)));
      }
      inline.always(inverse(matrices + 256, 11));
      inline.always(turn());
      inline.always(inverse(matrices + 256, 18));
      inline.always(turn());
      for (let row: usize = 0; row < 8; row++) {
        const samples = i16x8.add(v128.load(TURNED + row * 16), middle);
        v128.store64_lane(corner + row * stride, i8x16.narrow_i16x8_u(samples, samples), 0);
      }
    }
  }
}
