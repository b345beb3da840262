import { datasetFigureTexts, describeDatasetChanges, INTERVALS_EXPLAINED } from "../../datasets.ts";
import type { Report } from "../../report.ts";
import { list, outcomeRow, table } from "../blocks.ts";
import { code } from "../escape.ts";

export function datasetSection({ results, datasets }: Report, maxRows: number): string[] {
  if (datasets.length === 0) return [];
  const rows = datasets.map(({ hasher, dataset, result, outcome }) => {
    const figures = datasetFigureTexts(result).map(({ value, interval }) => `${value} (${interval})`);
    return outcomeRow(outcome, [code(hasher), code(dataset), ...figures]);
  });
  const labels = datasetFigureTexts(datasets[0]!.result).map(({ label }) => label);
  const changes = datasets.flatMap((each) => describeDatasetChanges(each, results));
  return [table(["", "Hasher", "Dataset", ...labels], rows, maxRows), INTERVALS_EXPLAINED, list(changes, maxRows)];
}
