// Answers "is it better?" for a hasher that changed and in which no check found a loss.

import { maxBy } from "es-toolkit";
import type { CheckOutcome } from "../../results/checks.ts";
import { asName, joinMessages, type Message, message } from "../../support/message.ts";
import { count, percentsApart, roundedPercent } from "../../support/text.ts";
import { copiesFound } from "../before-after.ts";
import { changesOf, sizeOf, unsettledFalls } from "../changes.ts";
import type { Description, FindingInput, Subject } from "./define.ts";
import { describeLoss } from "./misses.ts";

export type Assessment = Description & { outcome: CheckOutcome };

/** `subject` must have a comparison. Says nothing if a figure is worse, or if no copies were compared. */
export function assess(subject: Subject, input: FindingInput): Assessment | undefined {
  const { hasher, name } = subject;
  const comparison = subject.comparison!;
  const { separation, spread, falseMatches } = comparison;
  const changes = changesOf(comparison);
  const copies = copiesFound(hasher, comparison);
  if (!copies || [...changes, separation, spread, falseMatches].some((change) => change?.verdict === "worse"))
    return undefined;
  const margin = describeMargin(subject);
  const say = (outcome: CheckOutcome, predicate: string, ...sentences: (Message | string)[]): Assessment => {
    return { outcome, predicate, detail: joinMessages([...sentences, ...margin], " "), advice: [] };
  };

  const doubt = describeDoubt(name, input);
  if (doubt) return { outcome: "inconclusive", predicate: "may be worse", ...doubt };
  const isUnsure = input.checks.some(
    (check) =>
      check.hasher === name && check.outcome === "inconclusive" && ["regression", "separation"].includes(check.kind),
  );
  const gain = maxBy(
    changes.filter(({ figure, verdict }) => verdict === "better" && ["matchRate", "recall"].includes(figure)),
    sizeOf,
  );
  const isPerfect = (side: "before" | "after") => copies[side] === 1 && falseMatches?.[side] === 0;
  const isSaturated = isPerfect("before") && isPerfect("after");
  const saturated = isSaturated ? ["Both find every copy, with no false match."] : [];
  if (isUnsure)
    return say(
      "inconclusive",
      "is not clearly better or worse",
      ...saturated,
      "Some figures fell, but that may be chance.",
    );
  if (gain && gain.after > gain.before && (!falseMatches || falseMatches.after <= falseMatches.before)) {
    const [from, to] = percentsApart(gain.before, gain.after);
    const where = gain.case === undefined ? "Over all edits" : message`After ${asName(gain.case)}`;
    const rate = gain.figure === "recall" ? " at an equal false-match rate" : "";
    return say("pass", "is better", message`${where}, it finds ${to} of the copies${rate}, up from ${from}.`);
  }
  if (copies.after >= copies.before) {
    if (falseMatches?.verdict === "better") return say("pass", "is better", "It gives fewer false matches.");
    if (
      separation?.verdict === "better" &&
      marginsOf(subject)?.widened &&
      (falseMatches?.after ?? 0) <= (falseMatches?.before ?? 0)
    )
      return say("pass", "is better", ...saturated, "It keeps copies further from different images.");
  }
  if (isSaturated) return say("pass", "does as well on these images", ...saturated);
  if (gain) return say("pass", "finds more copies, but gives more false matches too");
  return say("pass", "is about as good on these images");
}

/** The hasher's largest fall that more images would settle. */
export function describeDoubt(name: string, { results }: FindingInput): Omit<Description, "predicate"> | undefined {
  const fall = maxBy(
    unsettledFalls(results).filter(({ hasher }) => hasher === name),
    sizeOf,
  );
  if (!fall) return undefined;
  const since = fall.sinceAnchor ? " That fall has built up over several changes." : "";
  return {
    detail: message`${describeLoss(fall)}${since}`,
    advice: `That may be chance: about ${count(fall.fixturesNeeded!, "image")} would settle it.`,
  };
}

/** How far the weakest copy is above the closest wrong pair: the range of thresholds that make no mistake. */
function marginsOf({ hasher, comparison }: Subject) {
  const { weakestCopy, baseClosestPair } = comparison!;
  if (!weakestCopy || baseClosestPair === undefined || !hasher.distinct) return undefined;
  const [before, after] = [weakestCopy.before - baseClosestPair, weakestCopy.after - hasher.distinct.max];
  return { before, after, widened: after > before };
}

function describeMargin(subject: Subject): string[] {
  const margins = marginsOf(subject);
  if (!margins || Math.max(margins.before, margins.after) <= 0) return [];
  const [before, after] = [margins.before, margins.after].map((margin) =>
    margin > 0 ? roundedPercent(margin).replace("%", " points") : "none",
  );
  const change = before === after ? `stays at ${after}` : `went from ${before} to ${after}`;
  return [`The margin from the closest wrong pair to the weakest copy ${change}.`];
}
