import { type Results } from "../results/results.ts";
/** Reads and checks a `results.json`. */
export declare function readResults(file: string): Promise<Results>;
/** Checks what a schema cannot: that the parts of the results agree with each other. `file` is used in errors. */
export declare function validateResults(results: Results, file: string): Results;
