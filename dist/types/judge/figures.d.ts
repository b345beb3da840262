import type { HistoryFigures } from "../results/history.ts";
import type { HasherResult } from "../results/results.ts";
/** The few figures by which a hasher is followed from run to run. */
export declare function figuresOf({ fingerprint, version, threshold, cases, distinct }: HasherResult): HistoryFigures;
