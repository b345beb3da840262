/** A float32 row that is the weighted sum of `rows` rows of bytes. */
export function sumRows(source: usize, rowBytes: usize, rows: i32, weights: usize, target: usize): void {
  for (let x: usize = 0; x < rowBytes; x += 16) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let from = source + x;
    for (let row = 0; row < rows; row++, from += rowBytes) {
      const weight = v128.load32_splat(weights + <usize>row * 4);
      const left = v128.load8x8_u(from);
      const right = v128.load8x8_u(from, 8);
      a = f32x4.add(a, f32x4.mul(weight, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(left))));
      b = f32x4.add(b, f32x4.mul(weight, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(left))));
      c = f32x4.add(c, f32x4.mul(weight, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(right))));
      d = f32x4.add(d, f32x4.mul(weight, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(right))));
    }
    v128.store(target, a);
    v128.store(target, b, 16);
    v128.store(target, c, 32);
    v128.store(target, d, 48);
    target += 64;
  }
}

export function sumLanes(sums: v128): f32 {
  return (
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 1) +
    (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3))
  );
}

/** For each span (a start, a length, and that many weights), the weighted sum of that part of a float32 row. */
export function sumSpans(row: usize, spans: usize, outputs: i32, target: usize): void {
  for (let output = 0; output < outputs; output++, target += 4) {
    let from = row + <usize>load<f32>(spans) * 4;
    const end = from + <usize>load<f32>(spans, 4) * 4;
    let sums = f32x4.splat(0);
    for (spans += 8; from + 16 <= end; from += 16, spans += 16) {
      sums = f32x4.add(sums, f32x4.mul(v128.load(from), v128.load(spans)));
    }
    let sum = inline.always(sumLanes(sums));
    for (; from < end; from += 4, spans += 4) sum += load<f32>(from) * load<f32>(spans);
    store<f32>(target, sum);
  }
}
