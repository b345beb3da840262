import * as Type from "typebox/type";
import { type DatabaseExpectation } from "../results/databases.ts";
import type { Source } from "./source.ts";
export declare const DatabaseSchema: Type.TObject<{
    file: Type.TString;
    hasher: Type.TOptional<Type.TString>;
    column: Type.TOptional<Type.TUnsafe<string | number>>;
    "id-column": Type.TOptional<Type.TUnsafe<string | number>>;
    expect: Type.TOptional<Type.TObject<{
        "max-hit-rate": Type.TOptional<Type.TNumber>;
        "max-hits": Type.TOptional<Type.TInteger>;
        "max-duplicates": Type.TOptional<Type.TInteger>;
        "max-flat": Type.TOptional<Type.TInteger>;
    }>>;
}>;
type DatabaseInput = Type.Static<typeof DatabaseSchema>;
export declare const DatabasesSchema: Type.TUnsafe<Record<string, {
    file: string;
    hasher?: string | undefined;
    column?: string | number | undefined;
    "id-column"?: string | number | undefined;
    expect?: {
        "max-hit-rate"?: number | undefined;
        "max-hits"?: number | undefined;
        "max-duplicates"?: number | undefined;
        "max-flat"?: number | undefined;
    } | undefined;
}>>;
export interface DatabasePlan {
    name: string;
    /** As written in the spec. */
    path: string;
    hasher: string;
    column?: string | number;
    idColumn?: string | number;
    limits: {
        expect: DatabaseExpectation;
        limit: number;
        line: number;
    }[];
}
/** `given` must already be valid by `DatabasesSchema`. */
export declare function readDatabases(source: Source, given: Record<string, DatabaseInput>, known: string[]): DatabasePlan[];
/** Only a run needs the lists. `hash` and `report` read the spec too, and must work where a secret list is absent. */
export declare function assertListsExist(source: Source, folder: string, databases: DatabasePlan[]): void;
export {};
