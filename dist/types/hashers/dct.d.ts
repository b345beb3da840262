/** `count` rows of the unnormalised DCT-II matrix for `size` samples, from frequency `first` up. */
export declare function cosineRows(size: number, first: number, count: number): Float64Array[];
/**
 * D·A·Dᵀ for a square, row-major A, to six decimals. Coefficients that are equal in exact arithmetic, such as a flat
 * image's zeros, must not be told apart by float noise.
 */
export declare function lowFrequencies(samples: ArrayLike<number>, rows: Float64Array[]): Float64Array;
