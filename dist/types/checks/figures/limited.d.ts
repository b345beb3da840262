import type { DistinctCheck, DistinctExpectation, DistinctResult } from "../../results/distinct.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { type Message } from "../../support/message.ts";
interface LimitedFigure {
    name: string;
    of(result: DistinctResult): number | undefined;
    /** Whose figure it is, if it is the worst of several. */
    subject?(result: DistinctResult): string | undefined;
    /** What it takes to measure it. By default, a test whose edits are meant to match. */
    needs?(result: DistinctResult): Message | undefined;
    /** Set if it is a plain number, and not a share. */
    isCount?: true;
}
export declare const LIMITED_FIGURES: Record<DistinctExpectation, LimitedFigure>;
/** A figure that could not be measured does not pass its limit. */
export declare function limitedFigure({ expect, limit }: DistinctPlan["limits"][number], result?: DistinctResult): DistinctCheck;
export {};
