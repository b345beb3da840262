import type { Check, CheckOutcome } from "../results/checks.ts";
import type { CaseResult, Failure, Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
import { type CheckedDataset } from "./datasets.ts";
import type { Finding } from "./findings/define.ts";
import { type Verdict } from "./verdict.ts";
export interface Report {
    results: Results;
    checks: Check[];
    verdict: Verdict;
    /** The typed parts of one of the results' sentences, such as a notice. */
    partsOf(sentence: string): Message;
    /** The test's name and the strength of a case or range, where the results have them. */
    caseName(id: string): string;
    /** What a reader needs first: one finding for each cause, the failures before the rest. */
    findings: Finding[];
    /** The failures by kind, each with the way to accept it if there is one, and then the accepted ones, with no advice. */
    failureGroups: {
        title: string;
        advice?: Message;
        failures: Failure[];
    }[];
    /** A check's failures, whether accepted or not. */
    failuresOf(check: Check): Failure[];
    /** One summary for each hasher, by its name. */
    summaries: Map<string, HasherSummary>;
    datasets: CheckedDataset[];
}
interface HasherSummary {
    outcome: CheckOutcome;
    /** The worst outcome of the checks on false matches: the spec's limit, and the comparison with the baseline. */
    distinctOutcome: CheckOutcome;
    /** Each case once, however many tests name it. */
    cases: CheckedCase[];
}
interface CheckedCase extends Omit<CaseResult, "outcome"> {
    /** The worst outcome of all checks that cover the case. */
    outcome: CheckOutcome;
    /** The limits of those checks, as text. */
    limits: string;
}
export declare function reportOf(results: Results): Report;
export {};
