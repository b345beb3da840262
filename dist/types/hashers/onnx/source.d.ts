import * as Type from "typebox/type";
import type { Log, OptionProblem, Resolve } from "../define.ts";
declare const Remote: Type.TObject<{
    url: Type.TOptional<Type.TString>;
    sha256: Type.TOptional<Type.TString>;
    huggingface: Type.TOptional<Type.TString>;
    revision: Type.TOptional<Type.TString>;
    file: Type.TOptional<Type.TString>;
}>;
export type ModelSource = string | Type.Static<typeof Remote>;
export declare const ModelSource: Type.TUnsafe<ModelSource>;
export declare function checkSource(source: ModelSource): OptionProblem[];
export interface ModelFiles {
    model: string;
    /** The preprocessor config of a hub repository, if it has one. */
    preprocessor?: string;
}
/** Downloads the model unless it is in the user's cache, and pins a branch or tag to the commit that was taken. */
export declare function prepareSource(source: ModelSource, log?: Log): Promise<ModelSource>;
export declare function locateModel(source: ModelSource, resolve: Resolve, log?: Log): Promise<ModelFiles>;
/** The digests of the model, its weights and a hub's preprocessor config. For a URL the spec states the digest. */
export declare function identifySource(source: ModelSource, resolve: Resolve, log?: Log): Promise<string[]>;
export {};
