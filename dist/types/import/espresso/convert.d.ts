import { type Shape } from "../../native/onnx-graph.ts";
import type { Espresso, PixelTransform } from "./files.ts";
interface Converted {
    onnx: Uint8Array;
    input: Shape;
    output: Shape;
    /** What Core ML does to the pixels first. It is not part of the ONNX model. */
    pixels: PixelTransform | undefined;
}
/** Converts a network with one input and one output to ONNX. Any unknown layer type or setting is an error. */
export declare function convert({ net, shapes, blobs }: Espresso): Converted;
export {};
