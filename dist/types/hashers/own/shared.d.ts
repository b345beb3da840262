import * as Type from "typebox/type";
import type { Dependency, OptionProblem, Resolve } from "../define.ts";
import { type LaunchOptions } from "./base/launch.ts";
export declare const ownOptions: {
    "depends-on": Type.TOptional<Type.TUnsafe<string | string[]>>;
    bits: Type.TOptional<Type.TInteger>;
    encoding: Type.TOptional<Type.TEnum<["hex", "binary", "decimal", "base64"]>>;
    compare: Type.TOptional<Type.TString>;
    timeout: Type.TNumber;
};
type OwnOptions = Type.Static<Type.TObject<typeof ownOptions>>;
export declare const ownFilesOf: (options: OwnOptions) => Dependency[];
/** A file among the `words` that the hasher is given, such as its script or weights, counts as if `depends-on` listed it. */
export declare function identifyOwn(options: OwnOptions, words: string[], resolve: Resolve): Promise<{
    "depends-on": string[];
    timeout: undefined;
}>;
declare function checkOwn({ compare, encoding, bits }: OwnOptions): OptionProblem[];
export declare const ownTraits: {
    check: typeof checkOwn;
    revision: number;
    ownCode: boolean;
    defaultThresholdMetric: string;
    baseRule: import("../base-rule.ts").BaseRule<LaunchOptions>;
    wrapper: (options: LaunchOptions & OwnOptions) => string[];
    excludes: (options: OwnOptions) => string[];
    defaultThreshold: ({ compare }: OwnOptions) => 0.85 | undefined;
    cacheable: (options: OwnOptions) => boolean;
};
export {};
