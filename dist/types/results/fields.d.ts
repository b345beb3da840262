import * as Type from "typebox/type";
export declare const number: (description: string) => Type.TNumber;
export declare const whole: (description: string) => Type.TInteger;
export declare const text: (description: string) => Type.TString;
export declare const texts: (description: string) => Type.TArray<Type.TString>;
export declare const Outcome: Type.TEnum<["pass", "fail", "ungated"]>;
export type Outcome = Type.Static<typeof Outcome>;
export declare const Unit: Type.TString;
