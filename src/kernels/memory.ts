// Pixels live in the kernels' WebAssembly memory, so nothing is copied between steps and memory pages are reused. The
// memory is a stack: `scoped` frees what was allocated inside it. It is declared shared only because growing a shared
// memory leaves earlier views valid.
import { readFileSync } from "node:fs";
import { HashproofError } from "../support/errors.ts";

/** The part of Node's WebAssembly API that is used here. TypeScript declares it only among a browser's globals. */
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

interface Memory {
  buffer: ArrayBufferLike;
  grow(pages: number): number;
}

type KernelName =
  | "addNoise"
  | "adjustHsv"
  | "bestSimilarities"
  | "convolveColumns"
  | "convolveRows"
  | "copyPixels"
  | "countColours"
  | "countSetBits"
  | "crossMask"
  | "digestEntries"
  | "displace"
  | "extend"
  | "fillPolygons"
  | "fillChannel"
  | "greyToRgb"
  | "heapBase"
  | "jpegBlocks"
  | "jpegJoin"
  | "jpegSplit"
  | "lighten"
  | "lookUp"
  | "luma"
  | "median"
  | "mixChannels"
  | "mixThroughTables"
  | "multiplyRows"
  | "paint"
  | "pickCheapest"
  | "redraw"
  | "scanDistances"
  | "scanEntries"
  | "searchPart"
  | "setEntries"
  | "setProbes"
  | "speckle"
  | "sumRows"
  | "sumSpans"
  | "sumSquares"
  | "sumTaps"
  | "warpAffine"
  | "warpPerspective";

/** The exports of `assembly/index.ts`. A buffer is passed as its `byteOffset`. */
type Kernels = Record<KernelName, (...values: (number | bigint)[]) => number>;

interface ArrayType<View> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): View;
  BYTES_PER_ELEMENT: number;
}

type WritableView = { byteOffset: number; set(values: ArrayLike<number>): void };

const PAGE = 65_536;
const MAX_PAGES = 65_535;
/** How many bytes a kernel may read or write past the end of a buffer. */
const SLACK = 64;

let loaded: { memory: Memory; kernels: Kernels; top: number } | undefined;

function state(): NonNullable<typeof loaded> {
  if (!loaded) {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
    const module = new WebAssembly.Module(readFileSync(new URL("./kernels.wasm", import.meta.url)));
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    loaded = { memory, kernels: exports, top: exports.heapBase() };
  }
  return loaded;
}

export function kernels(): Kernels {
  return state().kernels;
}

/** Allocates an array in the kernels' memory, valid until the enclosing scope ends. It is not zeroed. */
export function allocate<View>(type: ArrayType<View>, length: number): View {
  const stack = state();
  const start = Math.ceil(stack.top / 64) * 64;
  const end = start + length * type.BYTES_PER_ELEMENT + SLACK;
  if (end > MAX_PAGES * PAGE) {
    throw new HashproofError("This needs more than 4 GB of working memory. Use a smaller image or a shorter chain.");
  }
  const missing = end - stack.memory.buffer.byteLength;
  if (missing > 0) stack.memory.grow(Math.ceil(missing / PAGE));
  stack.top = end;
  return new type(stack.memory.buffer, start, length);
}

/** Copies `values` into the kernels' memory, until the enclosing scope ends, and returns their address. */
export function copyIn(type: ArrayType<WritableView>, values: ArrayLike<number>): number {
  const view = allocate(type, values.length);
  view.set(values);
  return view.byteOffset;
}

/** Copies bytes out of the kernels' memory. `set` is slower: it copies shared memory one word at a time. */
export function copyOut(bytes: Uint8Array, target: ArrayBufferLike = new ArrayBuffer(bytes.length)): Uint8Array {
  return Buffer.from(target, 0, bytes.length).fill(bytes);
}

export function scoped<Result>(work: () => Result): Result {
  const { top } = state();
  try {
    return work();
  } finally {
    state().top = top;
  }
}

/** Scopes must nest, so a process may await only one of these at a time. */
export async function scopedAsync<Result>(work: () => Promise<Result>): Promise<Result> {
  const { top } = state();
  try {
    return await work();
  } finally {
    state().top = top;
  }
}
