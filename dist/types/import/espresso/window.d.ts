import type { Shape } from "../../native/onnx-graph.ts";
import type { Layer } from "./layer.ts";
/** Top, left, bottom and right: ONNX's order. */
type Pads = [number, number, number, number];
interface Window {
    attributes: {
        kernel_shape: number[];
        strides: number[];
        pads: Pads;
    };
    /** The output's height and width. */
    size: [number, number];
}
export declare function readPads(layer: Layer): Pads;
/** How a convolution or a pool slides `kernel`, a height and a width, over its input. */
export declare function readWindow(layer: Layer, [, , ...input]: Shape, kernel: number[]): Window;
export {};
