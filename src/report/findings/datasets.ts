// What went wrong, or better, on the real copies of a dataset.

import { maxBy, uniq } from "es-toolkit";
import { datasetCheck } from "../../checks/dataset-words.ts";
import { changeFault, isComparedKind } from "../../checks/kinds/dataset-changes.ts";
import { limitFault } from "../../checks/kinds/dataset-limits.ts";
import type { DatasetChange } from "../../results/datasets.ts";
import type { Failure } from "../../results/results.ts";
import { asName, listOf, type Message, message } from "../../support/message.ts";
import { percentsApart, roundedPercent } from "../../support/text.ts";
import { sizeOf } from "../changes.ts";
import type { Description, Effect, Subject } from "./define.ts";

/** If more unrelated pairs match than this share, the hasher has collapsed. */
const COLLAPSED_RATE = 0.1;
const CHECK_HASHER = "Check what changed in the hasher, or in how it reads images.";

const isOfKind =
  (...kinds: string[]) =>
  ({ kind, dataset }: Failure) =>
    dataset !== undefined && kinds.includes(kind);
const comparisonFor = ({ datasetComparisons }: Subject, failure: Failure) =>
  datasetComparisons.find(({ dataset }) => dataset === failure.dataset);

/** The first failure in words, and the names of the other datasets that failed. */
function detailOf(subject: Subject, failures: Failure[]): Message {
  const { kind, check, dataset = "", message: stored } = failures[0]!;
  const [result, comparison] = [subject.hasher.datasets?.[dataset], comparisonFor(subject, failures[0]!)];
  const limit = result?.checks.find(({ expect, passed }) => !passed && datasetCheck(dataset, expect) === check);
  const fault = limit
    ? limitFault(limit, result!)
    : comparison && isComparedKind(kind) && changeFault(comparison, kind);
  const others = uniq(failures.map((failure) => failure.dataset!)).filter((name) => name !== dataset);
  const also = others.length > 0 ? message` It fails on ${listOf(others.map(asName))} too.` : "";
  return fault ? message`In the dataset ${asName(dataset)}, ${fault}${also}` : [stored];
}

export const wrongHits: Effect = {
  covers: isOfKind("distinct", "separation"),
  describe(subject, failures): Description {
    const { falseMatchRate = 0 } = subject.hasher.datasets?.[failures[0]!.dataset!] ?? {};
    const isNew = failures.some(({ kind }) => kind === "separation");
    return {
      predicate: "matches too many unrelated real images",
      detail: detailOf(subject, failures),
      advice: isNew
        ? CHECK_HASHER
        : "Look at them in the report. If they are copies, label them so. Otherwise make the threshold stricter.",
      isBroken: falseMatchRate > COLLAPSED_RATE,
    };
  },
};

export const lostRealCopies: Effect = {
  covers: isOfKind("regression"),
  describe(subject, failures) {
    const comparison = comparisonFor(subject, failures[0]!);
    const recall = comparison?.changes.find(({ figure }) => figure === "recall");
    return {
      predicate:
        recall?.verdict === "worse" ? "finds fewer real copies" : "tells real copies from unrelated images less well",
      detail: detailOf(subject, failures),
      advice:
        comparison?.compatibility.changed === 0 ? "No hash changed, so the threshold is the cause." : CHECK_HASHER,
    };
  },
};

export const missedDatasetLimit: Effect = {
  covers: isOfKind("expectation"),
  describe: (subject, failures) => ({
    predicate: "does worse on real copies than the spec expects",
    detail: detailOf(subject, failures),
    advice: "Fix the hasher, or change the spec if this is acceptable.",
  }),
};

export const changedDatasetHashes: Effect = {
  covers: isOfKind("compatibility"),
  describe(subject, failures) {
    const { drifted = 0, lookups } = comparisonFor(subject, failures[0]!)?.compatibility ?? {};
    const predicate = lookups
      ? "finds fewer real copies among stored hashes"
      : drifted > 0
        ? "no longer matches stored hashes of real images"
        : "gives other hashes for real images";
    return {
      predicate,
      detail: detailOf(subject, failures),
      advice: "If the change is meant, re-index your stored images.",
    };
  },
};

/** Answers "is it better?" from the datasets, for a changed hasher in which no check found a loss. */
export function assessOnDatasets({ datasetComparisons }: Subject): (Description & { outcome: "pass" }) | undefined {
  const recalls = datasetComparisons.flatMap(({ dataset, changes }) =>
    changes.filter(({ figure }) => figure === "recall").map((change) => ({ ...change, dataset })),
  );
  const gain = maxBy(
    recalls.filter(({ verdict }) => verdict === "better"),
    sizeOf,
  );
  const shown = gain ?? maxBy(recalls, sizeOf);
  if (!shown) return undefined;
  const hasMoreFalseMatches = datasetComparisons.some(({ falseMatches: rates }) => rates && rates.after > rates.before);
  const better = hasMoreFalseMatches ? "finds more real copies, but gives more false matches too" : "is better";
  return {
    outcome: "pass",
    predicate: gain ? better : "is about as good on real copies",
    detail: describeRecall(shown),
    advice: [],
  };
}

export function describeRecall({
  dataset,
  before,
  after,
}: Pick<DatasetChange, "before" | "after"> & { dataset: string }): Message {
  const [from, to] = percentsApart(before, after);
  const share =
    before === after
      ? `${roundedPercent(after)} of the copies, as before`
      : `${to} of the copies, ${after > before ? "up" : "down"} from ${from}`;
  return message`In the dataset ${asName(dataset)}, it finds ${share}.`;
}
