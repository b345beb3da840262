import type { Graph, Shape, Value } from "../../native/onnx-graph.ts";
import type { Layer } from "./layer.ts";
interface LayerContext {
    graph: Graph;
    layer: Layer;
    /** The layer's input. */
    x: Value;
    /** Returns the layer's second input. A layer that has one is refused if its operator does not call this. */
    second(): Value;
    /** The output's shape, as the shape file gives it. */
    stated: Shape | undefined;
}
export declare const sizeOf: (dimensions: number[]) => number;
export declare const operators: ReadonlyMap<string, (context: LayerContext) => Value>;
export {};
