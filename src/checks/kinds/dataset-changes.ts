// A dataset's comparisons, as checks of the kinds `regression`, `separation` and `compatibility`.

import type { CheckOutcome } from "../../results/checks.ts";
import type { DatasetComparison } from "../../results/datasets.ts";
import { asName, type Message, message } from "../../support/message.ts";
import { count, numeral, percentsApart, roundedPercent } from "../../support/text.ts";
import { mayBeWorse } from "../compare/direction.ts";
import { DATASET_FIGURE_NAMES, datasetCheck, examplePair } from "../dataset-words.ts";
import type { CheckInput, Figures, FoundFailure, ListedCheck } from "../define.ts";
import { changedInWords, comparedHashers } from "../words.ts";

interface Aspect {
  /** The outcome if there is no fault. Absent if the comparison has no such check. */
  outcomeOf(comparison: DatasetComparison): CheckOutcome | undefined;
  faultOf(comparison: DatasetComparison): Message | undefined;
}

const ASPECTS = {
  regression: {
    outcomeOf: ({ changes }) =>
      changes.length === 0 || changes.some((each) => mayBeWorse(each)) ? "inconclusive" : "pass",
    faultOf({ changes, lost }) {
      const worse = changes.filter(({ verdict }) => verdict === "worse");
      const falls = worse.map(
        ({ figure, before, after }) =>
          `the ${DATASET_FIGURE_NAMES[figure]} fell from ${percentsApart(before, after).join(" to ")}`,
      );
      return worse.length > 0 ? message`${falls.join("; ")}.${examplePair("It no longer matches", lost)}` : undefined;
    },
  },
  separation: {
    outcomeOf: ({ falseMatches: rates }) =>
      rates?.gated ? (mayBeWorse(rates, true) ? "inconclusive" : "pass") : undefined,
    faultOf({ falseMatches: rates, falsePairs }) {
      if (rates?.verdict !== "worse") return undefined;
      const [before, after] = [rates.before, rates.after].map((rate) => numeral(Math.round(rate * falsePairs)));
      return [`wrong matches rose from ${before} to ${after} of ${count(falsePairs, "pair")} of unrelated images.`];
    },
  },
  compatibility: {
    outcomeOf: ({ compatibility: { required, lookups } }) =>
      required === false ? "ungated" : lookups ? "inconclusive" : "pass",
    faultOf({ compatibility, images, changes, storedRecall }) {
      const { passed, required, sameLength, changed, drifted, lookups } = compatibility;
      if (passed) return undefined;
      const tally = changedInWords(changed, images);
      if (!sameLength) return [`${tally}, to another length, so no stored hash can be compared.`];
      const rule = lookups
        ? ""
        : required === "exact"
          ? ", and none may"
          : `, and ${drifted} no longer match their old hash`;
      if (storedRecall === undefined) return [`${tally}${rule}.`];
      const [before, after] = [changes[0]!.before, storedRecall].map(roundedPercent);
      return [
        `${tally}${rule}. Looked up among stored hashes, ${after} of the labelled copies are found; ${before} were before.`,
      ];
    },
  },
} satisfies Record<string, Aspect>;

type Kind = keyof typeof ASPECTS;

export const isComparedKind = (kind: string): kind is Kind => Object.hasOwn(ASPECTS, kind);

/** A sentence without its capital, or nothing if the comparison has no fault of this kind. */
export const changeFault = (comparison: DatasetComparison, kind: Kind) => ASPECTS[kind].faultOf(comparison);

export function datasetChangeChecks({ datasetComparisons = [] }: Figures, kind: Kind): ListedCheck[] {
  return datasetComparisons.flatMap((comparison) => {
    const { hasher, dataset, images, truePairs } = comparison;
    const outcome = ASPECTS[kind].outcomeOf(comparison);
    const detail = `on ${count(images, "image")} that both sides hashed, with ${count(truePairs, "labelled pair")}`;
    return outcome ? { hasher, check: datasetCheck(dataset, kind), outcome, detail } : [];
  });
}

export function datasetChangeFailures({ comparedDatasets }: CheckInput, kind: Kind): FoundFailure[] {
  return comparedDatasets.flatMap(({ comparison }) => {
    const { hasher, against, dataset } = comparison;
    const fault = changeFault(comparison, kind);
    if (!fault) return [];
    const text = message`${comparedHashers(comparison)} on the dataset ${asName(dataset)}: ${fault}`;
    return {
      hasher,
      ...(against !== undefined && { against }),
      dataset,
      check: datasetCheck(dataset, kind),
      message: text,
    };
  });
}
