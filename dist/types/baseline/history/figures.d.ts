import type { HistoryFigures } from "../../results/history.ts";
import type { HasherResult } from "../../results/results.ts";
/** The figures of a hasher that the history tracks from run to run. */
export declare function figuresOf({ fingerprint, version, threshold, cases, distinct, datasets, }: HasherResult): HistoryFigures;
