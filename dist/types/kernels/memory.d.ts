type KernelName = "addNoise" | "adjustHsv" | "bestSimilarities" | "convolveColumns" | "convolveRows" | "copyPixels" | "countColours" | "countSetBits" | "crossMask" | "digestEntries" | "displace" | "extend" | "fillPolygons" | "fillChannel" | "greyToRgb" | "heapBase" | "jpegBlocks" | "jpegJoin" | "jpegSplit" | "lighten" | "lookUp" | "luma" | "median" | "mixChannels" | "mixThroughTables" | "multiplyRows" | "paint" | "pickCheapest" | "redraw" | "scanDistances" | "scanEntries" | "searchPart" | "setEntries" | "setProbes" | "speckle" | "sumRows" | "sumSpans" | "sumSquares" | "sumTaps" | "warpAffine" | "warpPerspective";
/** The exports of `assembly/index.ts`. A buffer is passed as its `byteOffset`. */
type Kernels = Record<KernelName, (...values: (number | bigint)[]) => number>;
interface ArrayType<View> {
    new (buffer: ArrayBufferLike, byteOffset: number, length: number): View;
    BYTES_PER_ELEMENT: number;
}
type WritableView = {
    byteOffset: number;
    set(values: ArrayLike<number>): void;
};
export declare function kernels(): Kernels;
/** Allocates an array in the kernels' memory, valid until the enclosing scope ends. It is not zeroed. */
export declare function allocate<View>(type: ArrayType<View>, length: number): View;
/** Copies `values` into the kernels' memory, until the enclosing scope ends, and returns their address. */
export declare function copyIn(type: ArrayType<WritableView>, values: ArrayLike<number>): number;
/** Copies bytes out of the kernels' memory. `set` is slower: it copies shared memory one word at a time. */
export declare function copyOut(bytes: Uint8Array, target?: ArrayBufferLike): Uint8Array;
export declare function scoped<Result>(work: () => Result): Result;
/** Scopes must nest, so a process may await only one of these at a time. */
export declare function scopedAsync<Result>(work: () => Promise<Result>): Promise<Result>;
export {};
