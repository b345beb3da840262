import type { CheckOutcome } from "../../results/checks.ts";
import type { Failure } from "../../results/results.ts";
import type { Finding, FindingInput } from "./define.ts";
/** For failures that no effect covers: the first ones' own messages, and their kind's advice. */
export declare function unworded(failures: Failure[], { partsOf }: FindingInput, outcome?: CheckOutcome, shown?: number): Pick<Finding, "detail" | "advice">;
