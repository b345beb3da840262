import { type Results } from "../../results/results.ts";
import type { EarlierRun } from "./earlier-run.ts";
/** Today's hashers, with a comparison added to each list that the earlier run searched too. */
export declare function withDatabaseComparisons({ hashers, fixtures, comparisons }: Pick<Results, "hashers" | "fixtures" | "comparisons">, earlier: EarlierRun): Results["hashers"];
