import * as Type from "typebox/type";
import { type BitHash } from "../../metrics/hamming.ts";
export declare const ProjectionOptions: Type.TObject<{
    bits: Type.TOptional<Type.TInteger>;
    seed: Type.TOptional<Type.TInteger>;
    file: Type.TOptional<Type.TString>;
    sign: Type.TOptional<Type.TUnsafe<true>>;
}>;
export declare function openProjection({ bits, seed, file, sign }: Type.Static<typeof ProjectionOptions>, resolve: (path: string) => string): Promise<(embedding: Float32Array) => BitHash>;
