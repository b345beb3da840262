import type { Checks, Figures, FoundFailure } from "../define.ts";
export declare const databaseLimits: Checks;
export declare const CHANGE_CHECK = "hits since the baseline";
export declare const databaseChanges: Checks;
/** A list in which many entries gave way to others loosens the gate, as a shorter one does. */
export declare function listLoosenings(figures: Figures): FoundFailure[];
