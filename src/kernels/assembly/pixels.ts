function lumaOfFour(from: usize): v128 {
  const pixels = v128.load(from);
  // Green's weight, 38470, is too large for a signed 16-bit lane, so half of it goes with red and half with blue.
  const redGreen = i8x16.swizzle(pixels, i8x16(0, -1, 1, -1, 3, -1, 4, -1, 6, -1, 7, -1, 9, -1, 10, -1));
  const greenBlue = i8x16.swizzle(pixels, i8x16(1, -1, 2, -1, 4, -1, 5, -1, 7, -1, 8, -1, 10, -1, 11, -1));
  const sum = i32x4.add(
    i32x4.dot_i16x8_s(redGreen, i32x4.splat(19595 | (19235 << 16))),
    i32x4.dot_i16x8_s(greenBlue, i32x4.splat(19235 | (7471 << 16))),
  );
  return i32x4.shr_u(i32x4.add(sum, i32x4.splat(0x8000)), 16);
}

/** Rec. 601 luma in Pillow's fixed point. */
export function luma(source: usize, target: usize, pixels: usize): void {
  for (const end = target + pixels; target < end; target += 16) {
    const first = i16x8.narrow_i32x4_s(inline.always(lumaOfFour(source)), inline.always(lumaOfFour(source + 12)));
    const second = i16x8.narrow_i32x4_s(inline.always(lumaOfFour(source + 24)), inline.always(lumaOfFour(source + 36)));
    v128.store(target, i8x16.narrow_i16x8_u(first, second));
    source += 48;
  }
}

export function greyToRgb(source: usize, target: usize, pixels: usize): void {
  for (const end = source + pixels; source < end; source += 16) {
    const grey = v128.load(source);
    v128.store(target, i8x16.swizzle(grey, i8x16(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5)));
    v128.store(target, i8x16.swizzle(grey, i8x16(5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10)), 16);
    v128.store(target, i8x16.swizzle(grey, i8x16(10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15)), 32);
    target += 48;
  }
}

/** The table is copied to this constant address, so that a lookup needs no addition. */
const CURVE = memory.data(256, 16);

export function lookUp(source: usize, target: usize, bytes: usize, table: usize): void {
  memory.copy(CURVE, table, 256);
  for (const end = source + bytes; source < end; source += 8, target += 8) {
    store<u8>(target, load<u8>(load<u8>(source, 0), CURVE), 0);
    store<u8>(target, load<u8>(load<u8>(source, 1), CURVE), 1);
    store<u8>(target, load<u8>(load<u8>(source, 2), CURVE), 2);
    store<u8>(target, load<u8>(load<u8>(source, 3), CURVE), 3);
    store<u8>(target, load<u8>(load<u8>(source, 4), CURVE), 4);
    store<u8>(target, load<u8>(load<u8>(source, 5), CURVE), 5);
    store<u8>(target, load<u8>(load<u8>(source, 6), CURVE), 6);
    store<u8>(target, load<u8>(load<u8>(source, 7), CURVE), 7);
  }
}

const GAMMA: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** SplitMix64's output for a state, which advances by GAMMA. */
function splitMix64(state: u64): u64 {
  let z = (state ^ (state >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  z = (z ^ (z >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return z ^ (z >> 31);
}

/** Four random 16-bit entries of a 4,096-entry table. */
function drawFour(state: u64, table: usize): v128 {
  const z = inline.always(splitMix64(state));
  let four = v128.load16_splat(table + (<usize>z & 0x1ffe));
  four = v128.load16_lane(table + (<usize>(z >> 16) & 0x1ffe), four, 1);
  four = v128.load16_lane(table + (<usize>(z >> 32) & 0x1ffe), four, 2);
  return v128.load16_lane(table + (<usize>(z >> 48) & 0x1ffe), four, 3);
}

/** Adds a random entry of `table` to every sample, and clips. */
export function addNoise(source: usize, target: usize, bytes: usize, table: usize, seed: u64): void {
  for (const end = source + bytes; source < end; source += 8) {
    const first = inline.always(drawFour(seed + GAMMA, table));
    seed += 2 * GAMMA;
    const noise = v128.shuffle<u64>(first, inline.always(drawFour(seed, table)), 0, 2);
    const sum = i16x8.add_sat_s(v128.load8x8_u(source), noise);
    v128.store64_lane(target, i8x16.narrow_i16x8_u(sum, sum), 0);
    target += 8;
  }
}

/** Replaces every sample by a random one of the 1,024 entries that `table` holds for its value. */
export function redraw(source: usize, target: usize, bytes: usize, table: usize, seed: u64): void {
  let bits: u64 = 0;
  for (let at: usize = 0; at < bytes; at++, bits >>= 10) {
    if ((at & 3) === 0) bits = inline.always(splitMix64(seed + GAMMA * at));
    store<u8>(target + at, load<u8>(table + ((<usize>load<u8>(source + at)) << 10) + <usize>(bits & 1023)));
  }
}

/** Turns random cells black or white. It skips from one to the next by geometrically distributed gaps. */
export function speckle(target: usize, cells: f64, cellBytes: usize, gapScale: f32, seed: u64): void {
  for (let cell: f64 = -1; ; seed += GAMMA) {
    const bits = inline.always(splitMix64(seed));
    cell += 1 + floor(Mathf.log((<f32>(<i32>(bits >> 41)) + 0.5) / 8388608) * gapScale);
    if (cell >= cells) return;
    const at = target + <usize>cell * cellBytes;
    for (let byte: usize = 0; byte < cellBytes; byte++) store<u8>(at + byte, <u8>(bits & 1) * 255);
  }
}
