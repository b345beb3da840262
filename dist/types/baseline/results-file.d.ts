import { type ResultsFile } from "../results/hash-files.ts";
import type { Results } from "../results/results.ts";
/** Reads and checks a `results.json`, and the files beside it that hold its hashes if it is large. */
export declare const readResults: (file: string) => Promise<Results>;
/** As `readResults`. `guard` is given the files that hold the hashes before any is read, and may throw. */
export declare function readGuardedResults(file: string, guard: (hashFiles: string[]) => void): Promise<Results>;
/** Reads a `results.json` alone, for its figures. It may lack its hashes. */
export declare const readResultsFile: (file: string) => Promise<ResultsFile>;
/** Checks what a schema cannot: that the parts of the results agree with each other. `file` is used in errors. */
export declare function validateResults(results: Results, file: string): Results;
