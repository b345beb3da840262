// The HTML page imports this file, so it must not import anything that needs Node.
import type { CheckOutcome } from "../results/checks.ts";

export const OUTCOME_WORDS: Record<CheckOutcome, string> = {
  fail: "failed",
  inconclusive: "not conclusive",
  pass: "passed",
  accepted: "accepted",
  ungated: "not gated",
};
