import * as Type from "typebox/type";
export declare const timeout: Type.TNumber;
export declare function withTimeout<Result>(work: Promise<Result>, seconds: number, advice?: string): Promise<Result>;
