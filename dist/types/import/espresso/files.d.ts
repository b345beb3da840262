import * as Type from "typebox/type";
import type { Shape } from "../../native/onnx-graph.ts";
declare const LayerEntry: Type.TObject<{
    type: Type.TString;
    name: Type.TString;
    bottom: Type.TString;
    top: Type.TString;
}>;
/** How Core ML turns 0..255 pixels into the input: pixel · scale + bias. */
declare const PixelTransform: Type.TObject<{
    scale: Type.TOptional<Type.TNumber>;
    bias_r: Type.TOptional<Type.TNumber>;
    bias_g: Type.TOptional<Type.TNumber>;
    bias_b: Type.TOptional<Type.TNumber>;
    is_network_bgr: Type.TOptional<Type.TUnknown>;
    center_mean: Type.TOptional<Type.TUnknown>;
}>;
declare const Net: Type.TObject<{
    layers: Type.TArray<Type.TObject<{
        type: Type.TString;
        name: Type.TString;
        bottom: Type.TString;
        top: Type.TString;
    }>>;
    transform_params: Type.TOptional<Type.TRecord<"^.*$", Type.TObject<{
        scale: Type.TOptional<Type.TNumber>;
        bias_r: Type.TOptional<Type.TNumber>;
        bias_g: Type.TOptional<Type.TNumber>;
        bias_b: Type.TOptional<Type.TNumber>;
        is_network_bgr: Type.TOptional<Type.TUnknown>;
        center_mean: Type.TOptional<Type.TUnknown>;
    }>>>;
}>;
export type LayerEntry = Type.Static<typeof LayerEntry> & Record<string, unknown>;
export type PixelTransform = Type.Static<typeof PixelTransform>;
/** The three files of a compiled Core ML network. */
export interface Espresso {
    net: Type.Static<typeof Net>;
    shapes: Map<string, Shape>;
    blobs: Map<number, Buffer>;
}
export declare function parseNet(file: Buffer): Espresso["net"];
export declare function parseShapes(file: Buffer): Espresso["shapes"];
/** The file holds a count, that many pairs of an id and a size, and then the blobs in the same order. */
export declare function parseWeights(file: Buffer): Espresso["blobs"];
export {};
