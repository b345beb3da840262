import type { Change } from "../../results/comparison.ts";
import type { CurveResult, LimitResult } from "../../results/results.ts";
import type { Cell } from "./view.ts";
/** Why a case failed, in the few words that fit a cell: the figure at fault, and the limit or the earlier value. */
export declare function faultOf({ id, checks, matchRate, limits }: {
    id: string;
    checks: LimitResult[];
    matchRate: number;
    limits: string;
}, curves: CurveResult[], changes: Change[]): Cell["fault"];
