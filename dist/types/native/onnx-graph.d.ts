/** Batch, channels, height and width. */
export type Shape = [number, number, number, number];
export interface Value {
    name: string;
    shape: Shape;
}
/** An input or output of a graph. A string is the name of an axis of dynamic length. */
interface Port {
    name: string;
    shape: (number | string)[];
}
/** A plain number is an integer attribute; a float is written as `{ float }`. */
type Attribute = number | number[] | {
    float: number;
};
declare const ELEMENT: {
    float32: number;
    int64: number;
    float16: number;
};
/** Layers can share a blob, so the files' size does not limit the model's size. NeuralHash needs 7 MiB. */
export declare const MAX_WEIGHTS_MIB = 256;
/** Builds an ONNX graph. The methods that add a value return its name. */
export declare class Graph {
    #private;
    constructor(maxMib?: number);
    node(operator: string, inputs: string[], attributes?: Record<string, Attribute>, name?: string): string;
    /** A float16 constant gets a Cast to float32, which is exact and which ONNX Runtime folds away at load time. */
    constant(element: keyof typeof ELEMENT, dimensions: number[], data: ArrayBufferView): string;
    scalar(value: number): string;
    integers(values: number[]): string;
    /** Returns the bytes of the ONNX file. */
    encode(name: string, inputs: Port[], outputs: Port[]): Uint8Array;
}
export {};
