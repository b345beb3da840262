type KernelName = "addNoise" | "adjustHsv" | "convolveColumns" | "convolveRows" | "copyPixels" | "countColours" | "crossMask" | "displace" | "extend" | "fillPolygons" | "fillChannel" | "greyToRgb" | "heapBase" | "jpegBlocks" | "jpegJoin" | "jpegSplit" | "lighten" | "lookUp" | "luma" | "median" | "mixChannels" | "mixThroughTables" | "multiplyRows" | "paint" | "pickCheapest" | "redraw" | "scanDistances" | "speckle" | "sumRows" | "sumSpans" | "sumTaps" | "warpAffine" | "warpPerspective";
/** The exports of `assembly/index.ts`. A buffer is passed as its `byteOffset`. */
type Kernels = Record<KernelName, (...values: (number | bigint)[]) => number>;
interface ArrayType<View> {
    new (buffer: ArrayBufferLike, byteOffset: number, length: number): View;
    BYTES_PER_ELEMENT: number;
}
export declare function kernels(): Kernels;
/** An array that kernels can reach, valid until the enclosing scope ends. It is not zeroed. */
export declare function allocate<View>(type: ArrayType<View>, length: number): View;
export declare function allocateCopy<View extends {
    set(values: ArrayLike<number>): void;
}>(type: ArrayType<View>, values: ArrayLike<number>): View;
/** Copies bytes out of the kernels' memory. `set` would go a word at a time, since that memory is shared. */
export declare function copyOut(bytes: Uint8Array, target?: ArrayBufferLike): Uint8Array;
export declare function scoped<Result>(work: () => Result): Result;
/** Scopes must nest, so a process may await only one of these at a time. */
export declare function scopedAsync<Result>(work: () => Promise<Result>): Promise<Result>;
export {};
