import * as Type from "typebox/type";
import type { Output } from "./model.ts";
export declare const PoolingOptions: {
    pooling: Type.TOptional<Type.TEnum<["cls", "mean", "flatten"]>>;
    features: Type.TOptional<Type.TEnum<["first", "last"]>>;
};
type PoolingOptions = Type.Static<Type.TObject<typeof PoolingOptions>>;
/** `square` says whether the model's input image was square. */
export declare function pool({ values, shape }: Output, { pooling, features }: PoolingOptions, square: boolean): Float32Array;
export {};
