// This is apart from evidence.ts, so that the reports do not load its statistics.
import type { Change } from "../../results/comparison.ts";

export const isErrorRate = (figure: Change["figure"]) => figure === "equalErrorRate";

/** Whether a figure moved the bad way by more than the tolerance, but possibly by chance. */
export function mayBeWorse({ verdict, before, after }: Omit<Change, "figure">, riseIsBad = false): boolean {
  return verdict === "unclear" && after > before === riseIsBad;
}
