// The figures that `distinct.expect` can limit.

import type { DistinctCheck, DistinctExpectation, DistinctResult } from "../../results/distinct.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { asCode, type Message, message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { ROUNDING } from "./cases.ts";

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

export const LIMITED_FIGURES: Record<DistinctExpectation, LimitedFigure> = {
  "min-auc": { name: "AUC", of: ({ auc }) => auc },
  "max-equal-error-rate": { name: "equal-error rate", of: ({ equalErrorRate }) => equalErrorRate },
  "min-recall": {
    name: "recall at the target false-match rate",
    of: ({ advice }) => (advice.imagesNeeded ? undefined : advice.recall),
    needs: ({ advice: { imagesNeeded } }) =>
      imagesNeeded
        ? message`about ${count(imagesNeeded, "image")}; add some as ${asCode("distinct.extra")}`
        : undefined,
  },
  "min-recall-at-precision": { name: "recall at the target precision", of: ({ atPrecision }) => atPrecision?.recall },
  "min-average-precision": { name: "micro-average precision", of: ({ averagePrecision }) => averagePrecision },
  "min-separation": { name: "separation", of: ({ separation }) => separation },
  "max-misidentified": {
    name: "share of copies nearer to another image",
    of: ({ misidentified }) => misidentified && misidentified.count / misidentified.copies,
  },
  "max-look-alike-gap": {
    name: "look-alike gap",
    of: ({ lookAlikes }) => lookAlikes && lookAlikes.categories[0]!.mean - lookAlikes.between,
    subject: ({ lookAlikes }) => lookAlikes?.categories[0]?.name,
    needs: () => ["fixtures in several sub-folders"],
  },
  "min-effective-bits": {
    name: "effective number of bits",
    of: ({ bits }) => bits?.effective,
    needs: () => ["a hasher that gives bits"],
    isCount: true,
  },
};

/** A figure that could not be measured does not pass its limit. */
export function limitedFigure(
  { expect, limit }: DistinctPlan["limits"][number],
  result?: DistinctResult,
): DistinctCheck {
  const actual = result && LIMITED_FIGURES[expect].of(result);
  if (actual === undefined) return { expect, limit, passed: false };
  return { expect, limit, actual, passed: (expect.startsWith("max") ? limit - actual : actual - limit) >= -ROUNDING };
}
