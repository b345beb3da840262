import * as Type from "typebox/type";
/** Ordered by how much each outcome needs a reader's attention, most first. */
export declare const CHECK_OUTCOMES: readonly ["fail", "inconclusive", "pass", "accepted", "ungated"];
export declare const Kind: Type.TString;
export declare const Check: Type.TObject<{
    kind: Type.TString;
    hasher: Type.TOptional<Type.TString>;
    name: Type.TString;
    case: Type.TOptional<Type.TString>;
    outcome: Type.TEnum<["fail", "inconclusive", "pass", "accepted", "ungated"]>;
    limit: Type.TOptional<Type.TString>;
    detail: Type.TOptional<Type.TString>;
}>;
export declare const MessageSchema: Type.TArray<Type.TUnion<[Type.TString, Type.TObject<{
    kind: Type.TEnum<["name", "path", "code", "answer", "output"]>;
    text: Type.TString;
}>]>>;
export type Check = Type.Static<typeof Check>;
export type CheckOutcome = Check["outcome"];
