import type { CheckKind } from "../define.ts";
import { datasetChangeChecks, datasetChangeFailures } from "./dataset-changes.ts";
import { datasetLimitChecks, datasetLimitFailures } from "./dataset-limits.ts";

/** Adds the datasets' checks of one kind to those that it makes on the fixtures. */
export function withDatasets(own: CheckKind): CheckKind {
  const { kind } = own;
  const adding = (list: CheckKind["list"], findFailures: CheckKind["findFailures"]): CheckKind => ({
    ...own,
    list: (figures) => [...own.list(figures), ...list(figures)],
    findFailures: (input) => [...own.findFailures(input), ...findFailures(input)],
  });
  if (kind === "expectation" || kind === "distinct") {
    return adding(
      (figures) => datasetLimitChecks(figures, kind),
      (input) => datasetLimitFailures(input, kind),
    );
  }
  if (kind === "regression" || kind === "separation" || kind === "compatibility") {
    return adding(
      (figures) => datasetChangeChecks(figures, kind),
      (input) => datasetChangeFailures(input, kind),
    );
  }
  return own;
}
