import * as Type from "typebox/type";
import { type DistinctExpectation } from "../results/distinct.ts";
import type { Source } from "./source.ts";
export declare const DEFAULT_GATE: {
    limit: number;
    isDefault: boolean;
    line: number;
};
/** Without a limit in the spec, the interval of the false-match rate must not lie wholly above this. */
export declare const DEFAULT_CONCLUSIVE_RATE = 0.001;
export declare const HasherNames: Type.TUnsafe<string | string[]>;
declare const Scale: Type.TObject<{
    database: Type.TInteger;
    queries: Type.TInteger;
    "max-false-matches": Type.TOptional<Type.TNumber>;
    "flag-after": Type.TOptional<Type.TInteger>;
    accounts: Type.TOptional<Type.TInteger>;
}>;
export declare const DistinctSchema: Type.TObject<{
    "max-false-match-rate": Type.TOptional<Type.TNumber>;
    extra: Type.TOptional<Type.TUnsafe<string | string[]>>;
    same: Type.TOptional<Type.TArray<Type.TUnsafe<string | string[]>>>;
    "target-false-match-rate": Type.TOptional<Type.TNumber>;
    "target-precision": Type.TNumber;
    scale: Type.TOptional<Type.TObject<{
        database: Type.TInteger;
        queries: Type.TInteger;
        "max-false-matches": Type.TOptional<Type.TNumber>;
        "flag-after": Type.TOptional<Type.TInteger>;
        accounts: Type.TOptional<Type.TInteger>;
    }>>;
    expect: Type.TOptional<Type.TUnsafe<{
        hashers?: string | string[] | undefined;
        "min-auc"?: number | undefined;
        "max-equal-error-rate"?: number | undefined;
        "min-recall"?: number | undefined;
        "min-recall-at-precision"?: number | undefined;
        "min-average-precision"?: number | undefined;
        "min-separation"?: number | undefined;
        "max-misidentified"?: number | undefined;
        "max-look-alike-gap"?: number | undefined;
        "min-effective-bits"?: number | undefined;
    }[] | {
        hashers?: string | string[] | undefined;
        "min-auc"?: number | undefined;
        "max-equal-error-rate"?: number | undefined;
        "min-recall"?: number | undefined;
        "min-recall-at-precision"?: number | undefined;
        "min-average-precision"?: number | undefined;
        "min-separation"?: number | undefined;
        "max-misidentified"?: number | undefined;
        "max-look-alike-gap"?: number | undefined;
        "min-effective-bits"?: number | undefined;
    }>>;
}>;
export type DistinctInput = Type.Static<typeof DistinctSchema>;
export interface DistinctPlan {
    /** Absent when the check is switched off. `isDefault` if the spec sets no limit, so that all the default ones apply. */
    gate?: {
        limit: number;
        isDefault: boolean;
        line: number;
    };
    /** `scale.max-false-matches`, the comparisons that it is for, and the rate that it allows. */
    budget?: {
        limit: number;
        comparisons: number;
        rate: number;
        line: number;
    };
    /** The rate at which recall is measured. */
    targetRate: number;
    /** The rate that an advised threshold must meet. Absent if the spec states none. */
    statedRate?: number;
    targetPrecision: number;
    scale?: Type.Static<typeof Scale>;
    limits: {
        expect: DistinctExpectation;
        limit: number;
        line: number;
        hashers: string[];
    }[];
}
/** `value` must already be valid by `DistinctSchema`, or a boolean. */
export declare function readDistinct(source: Source, value: DistinctInput | boolean, known: string[]): DistinctPlan;
export {};
