import * as Type from "typebox/type";
import { type Source } from "./source.ts";
export declare const RegressionSchema: Type.TObject<{
    tolerance: Type.TNumber;
    compatible: Type.TOptional<Type.TUnsafe<number | "exact" | false>>;
    "max-slowdown": Type.TOptional<Type.TNumber>;
    against: Type.TOptional<Type.TUnsafe<Record<string, string>>>;
}>;
export type Regression = Type.Static<typeof RegressionSchema> & {
    line: number;
};
/** Checks the hasher names. `value` may have the wrong shape, which schema validation has already reported. */
export declare function readRegression(source: Source, value: unknown, hashers: string[]): Regression;
