// A dataset's `expect`. A limit on false matches is a check of the kind `distinct`, and any other of `expectation`.

import { zip } from "es-toolkit";
import { DATASET_LIMITS, type DatasetResult } from "../../results/datasets.ts";
import { asName, type Message, message } from "../../support/message.ts";
import { numeral, percent } from "../../support/text.ts";
import { DATASET_FIGURE_NAMES, datasetCheck, examplePair, foundInWords, wrongHitsInWords } from "../dataset-words.ts";
import type { CheckInput, Figures, FoundFailure, ListedCheck } from "../define.ts";
import { limitsFor } from "../figures/datasets.ts";
import { formatFigureAndLimit } from "../words.ts";

type Kind = "expectation" | "distinct";
type Limit = DatasetResult["checks"][number];

const kindOf = ({ expect }: Limit): Kind => (expect.startsWith("max") ? "distinct" : "expectation");

export function datasetLimitChecks({ hashers }: Figures, kind: Kind): ListedCheck[] {
  return Object.entries(hashers).flatMap(([hasher, { datasets = {} }]) =>
    Object.entries(datasets).flatMap(([dataset, result]): ListedCheck[] => {
      const limits = result.checks.filter((limit) => kindOf(limit) === kind);
      const counts = (kind === "distinct" ? wrongHitsInWords : foundInWords)(result);
      if (limits.length === 0) {
        const check = datasetCheck(dataset, kind === "distinct" ? "false matches" : "recall");
        return [{ hasher, check, outcome: "ungated", detail: counts }];
      }
      return limits.map(({ expect, limit }) => ({
        hasher,
        check: datasetCheck(dataset, expect),
        limit: `${expect}: ${limit}`,
        detail: kind === "distinct" ? counts : `${percent(result[DATASET_LIMITS[expect]])}; ${counts}`,
      }));
    }),
  );
}

export function datasetLimitFailures({ spec, figures }: CheckInput, kind: Kind): FoundFailure[] {
  return Object.entries(figures.hashers).flatMap(([hasher, { datasets }]) =>
    spec.datasets.flatMap((plan) => {
      const result = datasets![plan.name]!;
      return zip(limitsFor(hasher, plan), result.checks)
        .filter(([, limit]) => !limit.passed && kindOf(limit) === kind)
        .map(([{ line }, limit]) => ({
          hasher,
          dataset: plan.name,
          check: datasetCheck(plan.name, limit.expect),
          line,
          message: message`${asName(hasher)} on the dataset ${asName(plan.name)}: ${limitFault(limit, result)}`,
        }));
    }),
  );
}

/** A sentence without its capital, about the hasher as "it". */
export function limitFault({ expect, limit }: Limit, result: DatasetResult): Message {
  const figure = DATASET_LIMITS[expect];
  const [got, wanted] = formatFigureAndLimit(result[figure], limit);
  const wrongHit = examplePair("The most alike are", result.wrongHits);
  if (figure === "falseMatches")
    return message`it ${wrongHitsInWords(result)}, expected at most ${numeral(limit)}.${wrongHit}`;
  if (figure === "falseMatchRate")
    return message`it ${wrongHitsInWords(result)} (${got}), expected at most ${wanted}.${wrongHit}`;
  const miss = examplePair("Among the missed are", result.misses);
  if (figure === "recall") return message`it ${foundInWords(result)} (${got}), expected at least ${wanted}.${miss}`;
  return message`the ${DATASET_FIGURE_NAMES[figure]} is ${got}, expected at least ${wanted}.${miss}`;
}
