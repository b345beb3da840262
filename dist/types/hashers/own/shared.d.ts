import * as Type from "typebox/type";
import type { Dependency, Resolve } from "../define.ts";
import { type LaunchOptions } from "./base/launch.ts";
export declare const ownOptions: {
    "depends-on": Type.TOptional<Type.TUnsafe<string | string[]>>;
    bits: Type.TOptional<Type.TInteger>;
    timeout: Type.TNumber;
};
type OwnOptions = Type.Static<Type.TObject<typeof ownOptions>>;
export declare function dependenciesOf(options: OwnOptions): Dependency[];
/** A file among the `words` that the hasher is given, such as its script or weights, counts as if `depends-on` listed it. */
export declare function identifyOwn(options: OwnOptions, words: string[], resolve: Resolve): Promise<{
    "depends-on": string[];
    timeout: undefined;
}>;
export declare const ownTraits: {
    revision: number;
    ownCode: boolean;
    defaultThresholdMetric: string;
    baseRule: import("../base-rule.ts").BaseRule<LaunchOptions>;
    wrapper: (options: LaunchOptions) => string[];
    excludes: (options: OwnOptions) => string[];
    defaultThreshold: () => number;
    cacheable: (options: OwnOptions) => boolean;
};
export {};
