import { type Shape } from "../graph.ts";
import type { Espresso, PixelTransform } from "./files.ts";
export interface Converted {
    onnx: Uint8Array;
    input: Shape;
    output: Shape;
    /** What Core ML does to the pixels first. It is not part of the ONNX model. */
    pixels: PixelTransform | undefined;
}
/** A network with one input and one output as ONNX. Whatever it does not fully understand, it refuses. */
export declare function convert({ net, shapes, blobs }: Espresso): Converted;
