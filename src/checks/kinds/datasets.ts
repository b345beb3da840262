import { adding, type CheckKind } from "../define.ts";
import { datasetChangeChecks, datasetChangeFailures } from "./dataset-changes.ts";
import { datasetLimitChecks, datasetLimitFailures } from "./dataset-limits.ts";

/** Adds the datasets' checks of one kind to those that it makes on the fixtures. */
export function withDatasets(own: CheckKind): CheckKind {
  const { kind } = own;
  if (kind === "expectation" || kind === "distinct") {
    return adding(own, {
      list: (figures) => datasetLimitChecks(figures, kind),
      findFailures: (input) => datasetLimitFailures(input, kind),
    });
  }
  if (kind === "regression" || kind === "separation" || kind === "compatibility") {
    return adding(own, {
      list: (figures) => datasetChangeChecks(figures, kind),
      findFailures: (input) => datasetChangeFailures(input, kind),
    });
  }
  return own;
}
