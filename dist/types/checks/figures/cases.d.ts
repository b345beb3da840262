import { type MatchRule } from "../../metrics/match.ts";
import type { CaseResult } from "../../results/results.ts";
import type { Case } from "../../spec/tests.ts";
/** Allows for the rounding of a long sum. It is far below any real difference. */
export declare const ROUNDING = 1e-12;
export declare function caseFigures({ id, test, label, limits }: Case, rule: MatchRule, { signature, similarities }: Pick<CaseResult, "signature" | "similarities">): CaseResult;
/** Whether limits forbid a match. A `max-similarity` above the threshold only says that some bits must change. */
export declare function mustDiffer(limits: Case["limits"], rule: MatchRule): boolean;
/** Each case once, without the edits that the spec wants to change the hash. */
export declare function meantToMatch(cases: CaseResult[]): CaseResult[];
