/** Batch, channels, height and width. */
export type Shape = [number, number, number, number];
export interface Value {
    name: string;
    shape: Shape;
}
/** A number is an integer unless it is wrapped. */
type Attribute = number | number[] | {
    float: number;
};
declare const ELEMENT: {
    float32: number;
    int64: number;
    float16: number;
};
/** Layers can share a blob, so the size of the files does not bound that of the model. NeuralHash needs 7. */
export declare const MOST_WEIGHTS_MIB = 256;
/** An ONNX graph in the making. Each method gives the name of the value that it adds. */
export declare class Graph {
    #private;
    node(operator: string, inputs: string[], attributes?: Record<string, Attribute>, name?: string): string;
    /** Halves are widened by a node, which is exact, and which ONNX Runtime folds away as it loads. */
    constant(element: keyof typeof ELEMENT, dimensions: number[], data: ArrayBufferView): string;
    scalar(value: number): string;
    integers(values: number[]): string;
    /** The model's file. */
    encode(input: Value, output: Value): Uint8Array;
}
export {};
