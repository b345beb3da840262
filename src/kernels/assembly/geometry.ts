function copyRow(from: usize, step: isize, to: usize, pixels: i32): void {
  const end = to + <usize>pixels * 3;
  if (step === 3) {
    for (; to + 16 <= end; to += 15, from += 15) v128.store(to, v128.load(from));
  } else if (step === -3) {
    const reversed = i8x16(12, 13, 14, 9, 10, 11, 6, 7, 8, 3, 4, 5, 0, 1, 2, -1);
    for (; to + 16 <= end; to += 15, from -= 15) v128.store(to, i8x16.swizzle(v128.load(from - 12), reversed));
  }
  for (; to < end; to += 3, from += step) {
    store<u16>(to, load<u16>(from));
    store<u8>(to, load<u8>(from, 2), 2);
  }
}

/** Copies RGB pixels, walking the source by any steps: a crop, a paste, a flip or a right-angle turn. */
export function copyPixels(
  source: usize,
  stepX: isize,
  stepY: isize,
  target: usize,
  targetStride: usize,
  width: i32,
  height: i32,
): void {
  // A rotation reads down the source's columns, so it works in bands narrow enough to stay in the cache.
  const band = abs(stepX) === 3 ? width : 64;
  for (let x = 0; x < width; x += band) {
    for (let y = 0; y < height; y++) {
      copyRow(source + stepX * x + stepY * y, stepX, target + targetStride * y + x * 3, min(band, width - x));
    }
  }
}
