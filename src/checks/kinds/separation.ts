import { message } from "../../support/message.ts";
import { count, numeral } from "../../support/text.ts";
import { mayBeWorse } from "../compare/direction.ts";
import { mapBoth } from "../compare/pairing.ts";
import type { CheckKind, ListedCheck } from "../define.ts";
import { changeInWords, comparedHashers, hashersOf } from "../words.ts";
/** Different images must not have moved closer to each other since the baseline. */
export const separation: CheckKind = {
  kind: "separation",
  advice: ["Check the model's export, quantisation and input scaling."],
  list: ({ comparisons }) =>
    comparisons.flatMap(({ hasher, separation: gap, spread, falseMatches }): ListedCheck[] => {
      if (!gap && !falseMatches?.gated) return [];
      const unclear =
        (gap && mayBeWorse(gap)) ||
        (spread && mayBeWorse(spread, true)) ||
        (falseMatches?.gated && mayBeWorse(falseMatches, true));
      return [{ hasher, outcome: unclear ? "inconclusive" : "pass" }];
    }),
  findFailures: ({ compared }) =>
    compared.flatMap(({ comparison, paired }) => {
      const faults: string[] = [];
      const { separation: gap, spread, falseMatches } = comparison;
      if (gap?.verdict === "worse")
        faults.push(`different images moved closer, relative to edited copies; the ${changeInWords(gap)}`);
      if (falseMatches?.verdict === "worse") {
        const { before, after } = mapBoth(paired.hashers, ({ distinct }) => numeral(distinct!.falseMatches));
        const pairs = count(paired.hashers.after.distinct!.pairs, "pair");
        faults.push(`false matches rose from ${before} to ${after} of ${pairs} of different images`);
      }
      // The spread only predicts what the other two show.
      if (faults.length === 0 && spread?.verdict === "worse")
        faults.push(`different images come nearer to the threshold; the ${changeInWords(spread)}`);
      if (faults.length === 0) return [];
      return { ...hashersOf(comparison), message: message`${comparedHashers(comparison)}: ${faults.join("; ")}.` };
    }),
};
