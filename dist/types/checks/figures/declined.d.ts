import type { Counts, HasherCounts } from "../../measure/counts.ts";
import { type CaseResult, type HasherResult } from "../../results/results.ts";
/** The images and edited copies for which the hasher gave no hash. Nothing if there are none. */
export declare function declinedFigures({ originals, cases }: HasherCounts, own: CaseResult[], { items }: Counts): HasherResult["declined"];
