import * as Type from "typebox/type";
export declare const HISTORY_FORMAT = 1;
declare const Figures: Type.TObject<{
    fingerprint: Type.TString;
    version: Type.TOptional<Type.TString>;
    threshold: Type.TNumber;
    mean: Type.TOptional<Type.TNumber>;
    matchRate: Type.TOptional<Type.TNumber>;
    differentMean: Type.TOptional<Type.TNumber>;
    falseMatchRate: Type.TOptional<Type.TNumber>;
    datasetAveragePrecision: Type.TOptional<Type.TNumber>;
    datasetFalsePairs: Type.TOptional<Type.TNumber>;
    auc: Type.TOptional<Type.TNumber>;
}>;
export declare const HistoryEntrySchema: Type.TObject<{
    format: Type.TLiteral<1>;
    id: Type.TString;
    content: Type.TString;
    commit: Type.TOptional<Type.TString>;
    run: Type.TOptional<Type.TString>;
    date: Type.TString;
    rank: Type.TOptional<Type.TNumber>;
    status: Type.TEnum<["pass", "fail"]>;
    hashers: Type.TRecord<"^.*$", Type.TObject<{
        fingerprint: Type.TString;
        version: Type.TOptional<Type.TString>;
        threshold: Type.TNumber;
        mean: Type.TOptional<Type.TNumber>;
        matchRate: Type.TOptional<Type.TNumber>;
        differentMean: Type.TOptional<Type.TNumber>;
        falseMatchRate: Type.TOptional<Type.TNumber>;
        datasetAveragePrecision: Type.TOptional<Type.TNumber>;
        datasetFalsePairs: Type.TOptional<Type.TNumber>;
        auc: Type.TOptional<Type.TNumber>;
    }>>;
}>;
export type HistoryEntry = Type.Static<typeof HistoryEntrySchema>;
export type HistoryFigures = Type.Static<typeof Figures>;
export {};
