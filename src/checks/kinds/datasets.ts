import { adding, type CheckKind } from "../define.ts";
import { datasetChangeChecks, datasetChangeFailures, isComparedKind } from "./dataset-changes.ts";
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
  if (isComparedKind(kind)) {
    return adding(own, {
      list: (figures) => datasetChangeChecks(figures, kind),
      findFailures: (input) => datasetChangeFailures(input, kind),
    });
  }
  return own;
}
