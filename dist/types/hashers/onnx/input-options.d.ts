import * as Type from "typebox/type";
export declare const MAX_SIDE = 4096;
export declare const InputOptions: Type.TObject<{
    size: Type.TOptional<Type.TUnsafe<number | number[]>>;
    fit: Type.TOptional<Type.TEnum<["stretch", "crop", "pad", "short-side"]>>;
    resize: Type.TOptional<Type.TUnsafe<number | number[]>>;
    "crop-offset": Type.TOptional<Type.TEnum<["even", "down"]>>;
    background: Type.TOptional<Type.TUnsafe<number | number[]>>;
    filter: Type.TOptional<Type.TEnum<["nearest", "box", "bilinear", "hamming", "bicubic", "lanczos"]>>;
    channels: Type.TOptional<Type.TEnum<["rgb", "bgr", "grey"]>>;
    layout: Type.TOptional<Type.TEnum<["nchw", "nhwc"]>>;
    range: Type.TOptional<Type.TEnum<[1, 255]>>;
    mean: Type.TOptional<Type.TUnsafe<number | number[]>>;
    std: Type.TOptional<Type.TUnsafe<number | number[]>>;
    pillow: Type.TEnum<[12, 13]>;
}>;
export type InputOptions = Partial<Type.Static<typeof InputOptions>>;
