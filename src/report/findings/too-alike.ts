// Edits that the spec wants to change the hash, with `max-similarity`, leave it too much as it was.

import { maxBy } from "es-toolkit";
import { formatFigureAndLimit } from "../../checks/words.ts";
import type { Failure } from "../../results/results.ts";
import { asName, type Message, message } from "../../support/message.ts";
import { count, percentsApart } from "../../support/text.ts";
import { changesOf, sizeOf } from "../changes.ts";
import { whereToLook } from "./cause.ts";
import type { Effect, Subject } from "./define.ts";
import { FIX_OR_RELAX } from "./misses.ts";

/** How a failure's case has come too close, each way as a sentence. A broken limit outranks any rise. */
function excessesOf({ hasher, comparison }: Subject, failure: Failure): { text: Message; rank: number }[] {
  const { kind, case: id, check } = failure;
  if (id === undefined || check !== undefined) return [];
  const cases = hasher.cases.filter((each) => each.id === id);
  if (kind === "expectation") {
    const broken = cases.flatMap(({ checks }) => checks).filter(({ passed }) => !passed);
    return broken.flatMap(({ expect, actual, limit }) => {
      if (expect !== "max-similarity") return [];
      const [got, wanted] = formatFigureAndLimit(actual, limit);
      const text = message`After ${asName(id)}, a copy is still ${got} similar to its original, and the spec allows ${wanted}.`;
      return { text, rank: 2 + actual - limit };
    });
  }
  if (kind !== "regression" || !comparison || !cases.some(({ mustDiffer }) => mustDiffer)) return [];
  return changesOf(comparison)
    .filter((change) => change.case === id && change.verdict === "worse")
    .map((change) => {
      const [from, to] = percentsApart(change.before, change.after);
      const now =
        change.figure === "mean" ? `copies are ${to} similar to their originals` : `${to} of the copies match`;
      const earlier = comparison.against === undefined ? "up from" : "against";
      return { text: message`After ${asName(id)}, ${now}, ${earlier} ${from}.`, rank: sizeOf(change) };
    });
}

export const tooAlike: Effect = {
  covers: (failure, subject) => excessesOf(subject, failure).length > 0,
  describe(subject, failures) {
    const excesses = failures.flatMap((failure) => excessesOf(subject, failure));
    const others = new Set(failures.map((failure) => failure.case)).size - 1;
    const more = others > 0 ? ` It overlooks ${count(others, "more such edit")}.` : "";
    return {
      predicate: "overlooks edits that must change the hash",
      detail: message`${maxBy(excesses, ({ rank }) => rank)!.text}${more}`,
      advice: failures.some(({ kind }) => kind === "regression") ? whereToLook(subject) : FIX_OR_RELAX,
    };
  },
};
