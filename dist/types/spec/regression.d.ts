import * as Type from "typebox/type";
import type { Source } from "./source.ts";
export declare const RegressionSchema: Type.TObject<{
    tolerance: Type.TNumber;
    compatible: Type.TOptional<Type.TUnsafe<number | "exact" | false>>;
    against: Type.TOptional<Type.TUnsafe<Record<string, string>>>;
}>;
export type Regression = Type.Static<typeof RegressionSchema> & {
    line: number;
};
/** The outline's validation has reported a wrong shape; this checks the names. */
export declare function readRegression(source: Source, value: unknown, hashers: string[]): Regression;
