// Answers "is it better?" for a hasher that changed and in which no check found a loss.

import { maxBy } from "es-toolkit";
import { isDatabaseCheck } from "../../checks/database-words.ts";
import { isSlowdownCheck } from "../../checks/kinds/slowdown.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import { joinSentences, type Message, message } from "../../support/message.ts";
import { count, percentsApart, roundedPercent } from "../../support/text.ts";
import { copiesFound } from "../before-after.ts";
import { changesOf, sizeOf, unsettledFalls } from "../changes.ts";
import { assessOnDatasets, describeRecall } from "./datasets.ts";
import type { Description, FindingInput, Subject } from "./define.ts";
import { afterCase, describeLoss } from "./misses.ts";

export type Assessment = Description & { outcome: CheckOutcome };

/** Says nothing if a figure is worse, or if no copies were compared. Real copies count for more than edited ones. */
export function assess(subject: Subject, all: FindingInput): Assessment | undefined {
  // A list's check is inconclusive because the list may be outdated, and not because a figure fell. Nor is speed quality.
  const input = {
    ...all,
    checks: all.checks.filter(
      (check) => check.outcome !== "inconclusive" || !(isDatabaseCheck(check) || isSlowdownCheck(check.name)),
    ),
  };
  if (hasOtherFault(subject, input)) return undefined;
  const onEdits = subject.comparison && assessOnEdits(subject, input);
  const onDatasets = assessOnDatasets(subject);
  if (!onDatasets) return onEdits;
  const outcomes = input.checks
    .filter(({ hasher, kind }) => hasher === subject.name && ["regression", "separation"].includes(kind))
    .map(({ outcome }) => outcome);
  if (outcomes.includes("fail") || outcomes.includes("accepted")) return undefined;
  const doubt = describeDoubt(subject, input);
  if (doubt) return doubt;
  if (!outcomes.includes("inconclusive")) return onDatasets;
  const detail = message`${onDatasets.detail} Some figures fell, but that may be chance.`;
  return { outcome: "inconclusive", predicate: "is not clearly better or worse", detail, advice: [] };
}

/** Accepting a failure does not make the hasher good. New hashes are the one failure that says nothing of its quality. */
function hasOtherFault(subject: Subject, { results: { failures, accepted } }: FindingInput): boolean {
  return [...failures, ...accepted].some(
    ({ hasher, kind, against = subject.against }) =>
      hasher === subject.name && against === subject.against && !["compatibility", "loosened"].includes(kind),
  );
}

function assessOnEdits(subject: Subject, input: FindingInput): Assessment | undefined {
  const comparison = subject.comparison!;
  const { separation, spread, falseMatches } = comparison;
  const copies = copiesFound(subject.hasher, comparison);
  const changes = [...changesOf(comparison), separation, spread, falseMatches];
  if (!copies || !comparison.tested || changes.some((change) => change?.verdict === "worse")) return undefined;
  const doubt = describeDoubt(subject, input);
  if (doubt) return doubt;

  const isSaturated = (["before", "after"] as const).every((side) => copies[side] === 1 && falseMatches?.[side] === 0);
  const say = (outcome: CheckOutcome, predicate: string, ...sentences: (Message | string)[]): Assessment => {
    const saturation = isSaturated ? "Both find every copy, with no false match." : "";
    return { outcome, predicate, detail: joinSentences(saturation, ...sentences, describeMargin(subject)), advice: [] };
  };
  const gain = describeGain(subject, copies.after - copies.before);
  const isUnsure = input.checks.some(
    ({ hasher, outcome, kind }) => hasher === subject.name && outcome === "inconclusive" && kind !== "distinct",
  );
  const confusesMore = falseMatches && falseMatches.after > falseMatches.before;
  const moreFalseMatches = `gives more false matches${falseMatches?.gated ? ", which may be chance" : ""}.`;
  if (!gain) {
    if (confusesMore && falseMatches.verdict !== "same")
      return say("inconclusive", "may be worse", `It ${moreFalseMatches}`);
    if (isUnsure) return say("inconclusive", "may be worse", "Some figures fell, but that may be chance.");
    return say("pass", isSaturated ? "does as well on these images" : "is about as good on these images");
  }
  if (confusesMore) return say("inconclusive", "is better in part", gain, `It also ${moreFalseMatches}`);
  if (isUnsure) return say("inconclusive", "is better in part", gain, "Other figures fell, but that may be chance.");
  return say("pass", "is better", gain);
}

/** What has conclusively improved, if anything. `moreCopies` is the change in the share of all copies that match. */
function describeGain(subject: Subject, moreCopies: number): Message | string | undefined {
  const comparison = subject.comparison!;
  if (moreCopies < 0) return undefined;
  const gains = changesOf(comparison).filter(
    ({ figure, verdict, before, after }) =>
      verdict === "better" && after > before && ["matchRate", "recall"].includes(figure),
  );
  const gain = maxBy(gains, sizeOf);
  if (gain) {
    const [from, to] = percentsApart(gain.before, gain.after);
    const rate = gain.figure === "recall" ? " at an equal false-match rate" : "";
    return message`${afterCase(gain.case)}, it finds ${to} of the copies${rate}, up from ${from}.`;
  }
  if (comparison.falseMatches?.verdict === "better") return "It gives fewer false matches.";
  const margins = marginsOf(subject);
  const isWider = comparison.separation?.verdict === "better" && margins && margins.after > margins.before;
  return isWider ? "It keeps copies further from different images." : undefined;
}

/** The hasher's largest fall that more images would settle. */
export function describeDoubt({ name, against }: Subject, { results }: FindingInput): Assessment | undefined {
  const fall = maxBy(
    unsettledFalls(results).filter((each) => each.hasher === name && each.against === against),
    sizeOf,
  );
  if (!fall) return undefined;
  const { dataset } = fall;
  const stored = fall.figure === "storedMatchRate" ? " That is among stored hashes." : "";
  const since = fall.sinceAnchor ? " That fall has built up over several changes." : "";
  return {
    outcome: "inconclusive",
    predicate: "may be worse",
    detail:
      dataset === undefined
        ? message`${describeLoss(fall, against)}${since}`
        : message`${describeRecall({ ...fall, dataset })}${stored}`,
    advice: `That may be chance: about ${count(fall.fixturesNeeded!, "image")}${dataset === undefined ? "" : " with copies"} would settle it.`,
  };
}

/** How far the weakest copy is above the closest wrong pair: the range of thresholds that make no mistake. */
function marginsOf({ hasher, comparison }: Subject) {
  const { weakestCopy, baseClosestPair, falseMatches } = comparison!;
  if (!weakestCopy || baseClosestPair === undefined || !hasher.distinct) return undefined;
  // More images have a closer wrong pair, whatever the hasher.
  if (falseMatches?.basePairs !== hasher.distinct.pairs) return undefined;
  const [before, after] = [weakestCopy.before - baseClosestPair, weakestCopy.after - hasher.distinct.max];
  return { before, after };
}

function describeMargin(subject: Subject): string {
  const margins = marginsOf(subject);
  if (!margins || Math.max(margins.before, margins.after) <= 0) return "";
  const [before, after] = [margins.before, margins.after].map((margin) =>
    margin > 0 ? roundedPercent(margin).replace("%", " points") : "none",
  );
  const change = before === after ? `stays at ${after}` : `went from ${before} to ${after}`;
  return `The margin from the closest wrong pair to the weakest copy ${change}.`;
}
