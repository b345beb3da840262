// The products of unit vectors with a block of entries, each times its scale. ONNX Runtime computes them with the
// processor's widest vectors.
import { loadOnnxRuntime } from "../native/load.ts";
import { Graph } from "../native/onnx-graph.ts";

/** An ONNX file holds less than 2 GiB. */
const MAX_MIB = 2000;

export interface Product {
  /** For each of the vectors that it was opened with, the highest cosine. */
  highest(entries: Float32Array, scales: Float32Array): Promise<Float32Array>;
  /** A row of cosines for each of some `units`. */
  all(units: Float32Array, entries: Float32Array, scales: Float32Array): Promise<Float32Array>;
  close(): Promise<void>;
}

/** Every vector has `width` values. A block has as many entries as `scales`. */
export async function openProduct(allUnits: Float32Array, width: number, threads: number): Promise<Product> {
  const { InferenceSession, Tensor } = loadOnnxRuntime();
  const ofBlock = [
    { name: "entries", shape: ["count", width] },
    { name: "scales", shape: ["count", 1] },
  ];
  const open = (model: Uint8Array) =>
    InferenceSession.create(model, { intraOpNumThreads: threads, logSeverityLevel: 4 });

  // As a constant, the vectors are rearranged for the product once, and not for each block.
  const first = new Graph(MAX_MIB);
  const constant = first.constant("float32", [allUnits.length / width, width], allUnits);
  const cosines = first.node("Gemm", [first.node("Mul", ["entries", "scales"]), constant], { transB: 1 });
  first.node("ReduceMax", [cosines], { axes: [0], keepdims: 0 }, "result");
  const highest = await open(first.encode("highest", ofBlock, [{ name: "result", shape: ["vectors"] }]));

  const second = new Graph();
  second.node("Gemm", ["units", second.node("Mul", ["entries", "scales"])], { transB: 1 }, "result");
  const inputs = [...ofBlock, { name: "units", shape: ["vectors", width] }];
  const all = await open(second.encode("all", inputs, [{ name: "result", shape: ["vectors", "count"] }]));

  const matrix = (data: Float32Array, columns: number) => new Tensor("float32", data, [data.length / columns, columns]);
  const run = async (session: typeof all, entries: Float32Array, scales: Float32Array, more = {}) => {
    const feeds = { entries: matrix(entries.subarray(0, scales.length * width), width), scales: matrix(scales, 1) };
    return (await session.run({ ...feeds, ...more })).result!.data as Float32Array;
  };
  return {
    highest: (entries, scales) => run(highest, entries, scales),
    all: (units, entries, scales) => run(all, entries, scales, { units: matrix(units, width) }),
    close: async () => void (await Promise.all([highest.release(), all.release()])),
  };
}
