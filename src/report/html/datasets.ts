import { foundInWords, wrongHitsInWords } from "../../checks/dataset-words.ts";
import type { Failure } from "../../results/results.ts";
import { datasetFigureTexts, describeDatasetChanges } from "../datasets.ts";
import type { Report } from "../report.ts";
import { pairExample } from "./distinct.ts";
import type { DatasetView, Example } from "./view.ts";

export function datasetsOf({ results, datasets }: Report, hasher: string): DatasetView[] {
  const asCopies = (pair: Parameters<typeof pairExample>[0]) => ({ ...pairExample(pair), mustDiffer: false });
  return datasets
    .filter((each) => each.hasher === hasher)
    .map((each) => {
      const { dataset: name, outcome, result, comparisons } = each;
      return {
        name,
        outcome,
        text: `It ${foundInWords(result)}, and ${wrongHitsInWords(result)}.`,
        figures: datasetFigureTexts(result).map(({ label, value, interval }) => [label, value, interval]),
        changes: describeDatasetChanges(each, results),
        lost: (comparisons[0]?.lost ?? []).map((pair) => ({ ...asCopies(pair), before: pair.before })),
        misses: result.misses.map(asCopies),
        wrongHits: result.wrongHits.map(pairExample),
      };
    });
}

/** The images that illustrate a failure on this dataset. */
export function datasetEvidence({ lost, misses, wrongHits }: DatasetView, { kind }: Failure): Example[] {
  if (kind === "compatibility") return [];
  if (kind === "distinct" || kind === "separation") return wrongHits;
  return kind === "regression" && lost.length > 0 ? lost : misses;
}
