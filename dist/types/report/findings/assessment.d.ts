import type { CheckOutcome } from "../../results/checks.ts";
import type { Description, FindingInput, Subject } from "./define.ts";
export type Assessment = Description & {
    outcome: CheckOutcome;
};
/** Says nothing if a figure is worse, or if no copies were compared. Real copies count for more than edited ones. */
export declare function assess(subject: Subject, all: FindingInput): Assessment | undefined;
/** The hasher's largest fall that more images would settle. */
export declare function describeDoubt({ name, against }: Subject, { results }: FindingInput): Assessment | undefined;
