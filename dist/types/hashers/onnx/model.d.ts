import * as Type from "typebox/type";
import type { Samples } from "../../kernels/tensor.ts";
import { type StatedInput } from "./signature.ts";
export declare const Device: Type.TEnum<["cpu", "cuda", "tensorrt", "coreml", "dml", "webgpu"]>;
export interface InputTensor {
    data: Samples;
    shape: number[];
    square: boolean;
}
/** What the model gives for one image. */
export interface Output {
    values: Float32Array;
    /** Without the batch axis. */
    shape: readonly number[];
}
export interface Model {
    input: StatedInput;
    run(tensor: InputTensor): Promise<Output>;
}
export interface ModelOptions {
    output?: string;
    device?: Type.Static<typeof Device>;
}
export declare function openModel(file: string, { output: wanted, device }: ModelOptions): Promise<Model>;
