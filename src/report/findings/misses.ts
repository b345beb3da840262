// Edited copies match worse than before, or than the spec expects.

import { maxBy, uniq } from "es-toolkit";
import { meantToMatch } from "../../checks/figures/cases.ts";
import { formatFigureAndLimit } from "../../checks/words.ts";
import type { Expectation, Failure } from "../../results/results.ts";
import { asCode, asName, type Message, message } from "../../support/message.ts";
import { count, percentsApart } from "../../support/text.ts";
import { type CaseChange, changesOf, hashesChanged, sizeOf } from "../changes.ts";
import { whereToLook } from "./cause.ts";
import type { Effect, Subject } from "./define.ts";

export const FIX_OR_RELAX = "Fix the hasher, or change the spec if this is acceptable.";

const isMeantToMatch = ({ hasher }: Subject, id: string) => meantToMatch(hasher.cases).some((each) => each.id === id);

/** The figures that count copies. The others are about scores, and can fall while every copy is still found. */
const countsCopies = ({ figure }: CaseChange) => ["matchRate", "recall", "lost"].includes(figure);

function lossesOf(subject: Subject): CaseChange[] {
  const worse = subject.comparison ? changesOf(subject.comparison).filter(({ verdict }) => verdict === "worse") : [];
  return worse.filter((change) => change.case === undefined || isMeantToMatch(subject, change.case));
}

export const regression: Effect = {
  covers: ({ kind, check, case: id }, subject) =>
    kind === "regression" && check === undefined && lossesOf(subject).some((loss) => loss.case === id),
  describe(subject) {
    const losses = lossesOf(subject);
    const rank = (loss: CaseChange) => sizeOf(loss) + (countsCopies(loss) ? 4 : 0) + (loss.case === undefined ? 0 : 2);
    const worst = maxBy(losses, rank)!;
    const others = uniq(losses.flatMap((loss) => loss.case ?? [])).filter((id) => id !== worst.case);
    const more = others.length > 0 ? ` ${count(others.length, "more edit is", "more edits are")} worse too.` : "";
    return {
      predicate: countsCopies(worst) ? "finds fewer edited copies" : "withstands edits less well",
      detail: message`${describeLoss(worst, subject.comparison!.against)}${more}`,
      advice: adviceOn(subject, losses),
    };
  },
};

export const afterCase = (id: string | undefined) =>
  id === undefined ? ["Over all edits"] : message`After ${asName(id)}`;

/** `against` is the other hasher, if the comparison is not with the baseline. */
export function describeLoss({ figure, before, after, case: id }: CaseChange, against?: string): Message {
  const where = afterCase(id);
  const [from, to] = percentsApart(before, after);
  const other = against === undefined ? `down from ${from}` : message`against ${from} for ${asName(against)}`;
  if (figure === "lost") return message`${where}, ${to} of the copies now look like unrelated images.`;
  if (figure === "mean") return message`${where}, copies are ${to} similar to their originals, ${other}.`;
  if (figure === "matchRate") return message`${where}, ${to} of the copies match, ${other}.`;
  if (figure === "storedMatchRate") return message`${where}, ${to} of the copies match a stored hash, ${other}.`;
  if (figure === "recall")
    return message`${where}, it finds ${to} of the copies at an equal false-match rate, ${other}.`;
  const than = against === undefined ? "before" : message`for ${asName(against)}`;
  return message`Copies score above different images less often than ${than}.`;
}

/** Each model has a scale of its own, so one that only misses copies at the old threshold may just need another. */
function adviceOn(subject: Subject, losses: CaseChange[]): Message {
  const comparison = subject.comparison!;
  const recalls = changesOf(comparison).filter(({ figure }) => figure === "recall");
  const holdsAtEqualRate = (loss: CaseChange) =>
    loss.figure === "matchRate" &&
    recalls.some(({ case: id, before, after }) => id === loss.case && after >= before - comparison.tolerance);
  if (!hashesChanged(comparison) || !losses.every(holdsAtEqualRate)) return whereToLook(subject);
  return message`At an equal false-match rate it is no worse, so its threshold may be too strict: ${asCode("target-false-match-rate")} gives advice.`;
}

const SHORTFALLS: Partial<Record<Expectation, (got: string) => string>> = {
  "match-rate": (got) => `${got} of the copies match`,
  "mean-similarity": (got) => `copies are ${got} similar to their originals on average`,
  "min-similarity": (got) => `the weakest copy is ${got} similar to its original`,
};

/** Each limit that a failure's case or range missed, as a sentence, with the size of the shortfall. */
function shortfallsOf({ hasher }: Subject, { case: id, check }: Failure): { text: Message; size: number }[] {
  const ofCurves = hasher.curves.flatMap((curve) => {
    if (curve.id !== check || curve.limit === undefined) return [];
    const reach = curve.holdsTo === undefined ? "at no strength" : `up to ${curve.holdsTo}${curve.unit}`;
    const text = message`Copies match ${reach} of ${asName(curve.id)}, and the spec expects ${curve.limit}${curve.unit}.`;
    return { text, size: 0 };
  });
  const limits =
    check === undefined ? hasher.cases.filter((each) => each.id === id).flatMap(({ checks }) => checks) : [];
  const ofCases = limits.flatMap(({ expect, limit, actual, passed }) => {
    const [got, wanted] = formatFigureAndLimit(actual, limit);
    const shortfall = passed ? undefined : SHORTFALLS[expect]?.(got);
    if (!shortfall) return [];
    return { text: message`After ${asName(id!)}, ${shortfall}, and the spec expects ${wanted}.`, size: limit - actual };
  });
  return [...ofCurves, ...ofCases];
}

export const missedLimit: Effect = {
  covers: (failure, subject) => failure.kind === "expectation" && shortfallsOf(subject, failure).length > 0,
  describe(subject, failures) {
    const worst = maxBy(
      failures.flatMap((failure) => shortfallsOf(subject, failure)),
      ({ size }) => size,
    )!;
    const more = failures.length > 1 ? ` It misses ${count(failures.length - 1, "more limit")}.` : "";
    return {
      predicate: "withstands edits less well than the spec expects",
      detail: message`${worst.text}${more}`,
      advice: FIX_OR_RELAX,
    };
  },
};
