import * as Type from "typebox/type";
import type { Image } from "../../image/image.ts";
export declare const InputOptions: Type.TObject<{
    size: Type.TInteger;
    mean: Type.TUnsafe<number | number[]>;
    std: Type.TUnsafe<number | number[]>;
    pillow: Type.TEnum<[12, 13]>;
}>;
export interface Input {
    shape: number[];
    /** Valid until the next call. */
    tensorOf(image: Image): Float32Array;
}
/** `stated` is the model's own input shape, in which a name stands for any length. */
export declare function openInput({ size, mean, std, pillow }: Type.Static<typeof InputOptions>, stated: readonly (number | string)[]): Input;
