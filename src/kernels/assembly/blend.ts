/** Divides 16-bit lanes by 255, rounded. */
function over255(product: v128): v128 {
  const raised = i16x8.add(product, i16x8.splat(128));
  return i16x8.shr_u(i16x8.add(raised, i16x8.shr_u(raised, 8)), 8);
}

function paintBytes(source: usize, target: usize, cover: v128): void {
  const over = v128.load(source);
  const under = v128.load(target);
  const rest = v128.not(cover);
  const low = i16x8.add(i16x8.extmul_low_i8x16_u(over, cover), i16x8.extmul_low_i8x16_u(under, rest));
  const high = i16x8.add(i16x8.extmul_high_i8x16_u(over, cover), i16x8.extmul_high_i8x16_u(under, rest));
  v128.store(target, i8x16.narrow_i16x8_u(inline.always(over255(low)), inline.always(over255(high))));
}

/** Blends RGB pixels over the target, with the mask as their opacity. A stride of 0 repeats one row. */
export function paint(
  source: usize,
  sourceStride: usize,
  mask: usize,
  maskStride: usize,
  target: usize,
  targetStride: usize,
  width: i32,
  height: i32,
): void {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let y = 0; y < height; y++, source += sourceStride, mask += maskStride, target += targetStride) {
    for (let x = 0; x < width; x += 16) {
      let cover = v128.load(mask + x);
      if (width - x < 16) cover = v128.and(cover, i8x16.lt_s(lanes, i8x16.splat(<i8>(width - x))));
      if (!v128.any_true(cover)) continue;
      const from = source + x * 3;
      const to = target + x * 3;
      inline.always(paintBytes(from, to, i8x16.swizzle(cover, i8x16(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5))));
      inline.always(
        paintBytes(from + 16, to + 16, i8x16.swizzle(cover, i8x16(5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10))),
      );
      inline.always(
        paintBytes(
          from + 32,
          to + 32,
          i8x16.swizzle(cover, i8x16(10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15)),
        ),
      );
    }
  }
}

/** Writes the mask 255 − columns[x]·rows[y]/255. */
export function crossMask(columns: usize, rows: usize, target: usize, width: usize, height: usize): void {
  for (let y: usize = 0; y < height; y++, target += width) {
    const row = v128.load8_splat(rows + y);
    for (let x: usize = 0; x < width; x += 16) {
      const column = v128.load(columns + x);
      const low = inline.always(over255(i16x8.extmul_low_i8x16_u(column, row)));
      const high = inline.always(over255(i16x8.extmul_high_i8x16_u(column, row)));
      v128.store(target + x, v128.not(i8x16.narrow_i16x8_u(low, high)));
    }
  }
}

export function lighten(first: usize, second: usize, target: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(target + at, i8x16.max_u(v128.load(first + at), v128.load(second + at)));
  }
}
