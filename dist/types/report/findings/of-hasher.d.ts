import type { CheckOutcome } from "../../results/checks.ts";
import type { Failure } from "../../results/results.ts";
import { type Message } from "../../support/message.ts";
import { type Finding, type FindingInput, type Subject } from "./define.ts";
/** A finding, with what the hasher does kept apart, so that hashers with the same fault can share one finding. */
export type HasherFinding = Finding & {
    sharedFault?: {
        hasher: string;
        predicate: Message;
    };
};
/** `failures` are all of one outcome: failed or accepted. */
export declare function explainFailures(subject: Subject, failures: Failure[], outcome: CheckOutcome, input: FindingInput): HasherFinding[];
/** For a hasher without a failure: how its change turned out, or a fall that may be chance. */
export declare function explainPass(subject: Subject, input: FindingInput): Finding[];
