import type { Change } from "../../results/comparison.ts";
import { type Paired } from "./pairing.ts";
/**
 * By case id, the share of the copies that were lost. A new model may also recover copies in the same way, and a case
 * counts only if it lost more than it recovered.
 */
export declare function lostCopies(paired: Paired, tolerance: number): Map<string, Change>;
