import * as Type from "typebox/type";
import type { Dependency, Resolve } from "../define.ts";
export declare const ownOptions: {
    "depends-on": Type.TOptional<Type.TUnsafe<string | string[]>>;
    bits: Type.TOptional<Type.TInteger>;
    timeout: Type.TNumber;
};
type OwnOptions = Type.Static<Type.TObject<typeof ownOptions>>;
export declare function dependenciesOf(options: OwnOptions): Dependency[];
export declare function identifyOwn(options: OwnOptions, resolve: Resolve): Promise<Record<string, unknown>>;
export declare const ownTraits: {
    revision: number;
    kindUnknown: boolean;
    defaultThreshold: () => number;
    cacheable: (options: OwnOptions) => boolean;
};
export declare function inTime<Result>(work: Promise<Result>, seconds: number, advice?: string): Promise<Result>;
export {};
