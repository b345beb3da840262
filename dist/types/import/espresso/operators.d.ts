import type { Graph, Shape, Value } from "../graph.ts";
import type { Layer } from "./layer.ts";
export interface Site {
    graph: Graph;
    layer: Layer;
    /** The layer's input. */
    x: Value;
    /** Takes its second input. A layer that has one and does not take it is refused. */
    second(): Value;
    /** The output's shape, as the shape file gives it. */
    stated: Shape | undefined;
}
export declare const sizeOf: (dimensions: number[]) => number;
export declare const operators: ReadonlyMap<string, (site: Site) => Value>;
