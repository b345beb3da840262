// Exact-area rasterising: each edge records its change to the coverage, and a running sum along each row adds them up.

/** Records the part of an edge that lies in one row, from `left` to `right`, with the signed height `rise`. */
function crossRow(row: usize, width: f32, left: f32, right: f32, rise: f32): void {
  right = max(right, left + 0.002 + abs(left) * 1e-6);
  const density = rise / (right - left);
  if (left < 0) store<f32>(row, load<f32>(row) + density * (min<f32>(right, 0) - left));
  const end = min(right, width);
  for (let x = max<f32>(left, 0); x < end; ) {
    const cell = floor(x);
    const next = min(cell + 1, end);
    const part = density * (next - x);
    const beyond = part * ((x + next) / 2 - cell);
    const at = row + ((<usize>cell) << 2);
    store<f32>(at, load<f32>(at) + part - beyond);
    store<f32>(at, load<f32>(at, 4) + beyond, 4);
    x = next;
  }
}

/** `edges` holds x0, y0, x1, y1 for each edge. `changes` is scratch space for `height` rows of `width` + 1 floats. */
export function fillPolygons(
  edges: usize,
  count: usize,
  changes: usize,
  target: usize,
  width: i32,
  height: i32,
  full: f32,
): void {
  const stride = <usize>(width + 1) * 4;
  const zero = f32x4.splat(0);
  for (let at: usize = 0; at < stride * height; at += 16) v128.store(changes + at, zero);
  for (const end = edges + count * 16; edges < end; edges += 16) {
    const x0 = load<f32>(edges);
    const y0 = load<f32>(edges, 4);
    const y1 = load<f32>(edges, 12);
    const slope = (load<f32>(edges, 8) - x0) / (y1 - y0);
    const bottom = min(max(y0, y1), <f32>height);
    for (let y = max<f32>(min(y0, y1), 0); y < bottom; ) {
      const next = min(floor(y) + 1, bottom);
      const from = x0 + (y - y0) * slope;
      const to = x0 + (next - y0) * slope;
      crossRow(changes + <usize>y * stride, <f32>width, min(from, to), max(from, to), copysign(next - y, y1 - y0));
      y = next;
    }
  }
  for (let y = 0; y < height; y++, changes += stride, target += width) {
    let carry = zero;
    for (let x = 0; x < width; x += 4) {
      let sums = v128.load(changes + x * 4);
      sums = f32x4.add(sums, v128.shuffle<f32>(zero, sums, 3, 4, 5, 6));
      sums = f32x4.add(f32x4.add(sums, v128.shuffle<f32>(zero, sums, 2, 3, 4, 5)), carry);
      carry = v128.shuffle<f32>(sums, sums, 3, 3, 3, 3);
      const cover = f32x4.mul(f32x4.pmin(f32x4.abs(sums), f32x4.splat(1)), f32x4.splat(full));
      // Adding 2^23 leaves the rounded whole number in the low bits.
      const rounded = f32x4.add(cover, f32x4.splat(8388608));
      v128.store32_lane(target + x, i8x16.swizzle(rounded, i8x16(0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)), 0);
    }
  }
}
