import { mean, meanBy, sumBy } from "es-toolkit";
import { meantToMatch } from "../../checks/figures/cases.ts";
import type { HistoryFigures } from "../../results/history.ts";
import type { HasherResult } from "../../results/results.ts";

/** The figures of a hasher that the history tracks from run to run. */
export function figuresOf({
  fingerprint,
  version,
  threshold,
  cases,
  distinct,
  datasets = {},
}: HasherResult): HistoryFigures {
  const ofDatasets = Object.values(datasets);
  const matching = meantToMatch(cases);
  return {
    fingerprint,
    version,
    threshold,
    ...(matching.length > 0 && {
      mean: mean(matching.map((each) => each.mean)),
      matchRate: mean(matching.map((each) => each.matchRate)),
    }),
    ...(distinct && {
      differentMean: distinct.mean,
      falseMatchRate: distinct.falseMatches / distinct.pairs,
      auc: distinct.auc,
    }),
    ...(ofDatasets.length > 0 && {
      datasetAveragePrecision: meanBy(ofDatasets, ({ averagePrecision }) => averagePrecision),
      datasetFalsePairs: sumBy(ofDatasets, ({ falsePairs }) => falsePairs),
    }),
  };
}
