/** `count` rows of the unnormalised DCT-II matrix for `size` samples, from frequency `first` up. */
export function cosineRows(size: number, first: number, count: number): Float64Array[] {
  return Array.from({ length: count }, (_, row) =>
    new Float64Array(size).map((_, sample) => Math.cos((Math.PI * (first + row) * (2 * sample + 1)) / (2 * size))),
  );
}

/**
 * D·A·Dᵀ for a square, row-major A, to six decimals. Coefficients that are equal in exact arithmetic, such as a flat
 * image's zeros, must not be told apart by float noise.
 */
export function lowFrequencies(samples: ArrayLike<number>, rows: Float64Array[]): Float64Array {
  const once = transposedProduct(new Float64Array(samples), rows);
  return transposedProduct(once, rows).map((value) => Math.round(value * 1e6) / 1e6);
}

/** (M·Dᵀ)ᵀ. */
function transposedProduct(matrix: Float64Array, rows: Float64Array[]): Float64Array {
  const size = rows[0]!.length;
  const height = matrix.length / size;
  const product = new Float64Array(rows.length * height);
  for (let frequency = 0; frequency < rows.length; frequency++) {
    const cosines = rows[frequency]!;
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let x = 0; x < size; x++) sum += matrix[y * size + x]! * cosines[x]!;
      product[frequency * height + y] = sum;
    }
  }
  return product;
}
