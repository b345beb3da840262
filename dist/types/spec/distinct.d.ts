import * as Type from "typebox/type";
import { type DistinctExpectation } from "../results/distinct.ts";
import type { Source } from "./source.ts";
export declare const HasherNames: Type.TUnsafe<string | string[]>;
declare const Scale: Type.TObject<{
    database: Type.TInteger;
    queries: Type.TInteger;
    "flag-after": Type.TOptional<Type.TInteger>;
    accounts: Type.TOptional<Type.TInteger>;
}>;
export declare const DistinctSchema: Type.TObject<{
    "max-false-match-rate": Type.TNumber;
    extra: Type.TOptional<Type.TUnsafe<string | string[]>>;
    same: Type.TOptional<Type.TArray<Type.TUnsafe<string | string[]>>>;
    "target-false-match-rate": Type.TOptional<Type.TNumber>;
    "target-precision": Type.TNumber;
    scale: Type.TOptional<Type.TObject<{
        database: Type.TInteger;
        queries: Type.TInteger;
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
    /** Absent when the check is switched off. */
    gate?: {
        limit: number;
        line: number;
    };
    targetRate: number;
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
