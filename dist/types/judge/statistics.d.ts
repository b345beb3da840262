export declare function sum(values: readonly number[]): number;
export declare function mean(values: readonly number[]): number;
