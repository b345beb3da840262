// Different images match, or have come closer to matching.

import { BUDGET_CHECK } from "../../checks/kinds/budget.ts";
import { describeInterval, exactly } from "../../checks/rough-numbers.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import { countFrom } from "../../results/histogram.ts";
import { asCode, asPath, joinSentences, listOf, type Message, message } from "../../support/message.ts";
import { numeral, percent, roundedPercent } from "../../support/text.ts";
import { adviceOf } from "../advice.ts";
import { hashesChanged } from "../changes.ts";
import { whereToLook } from "./cause.ts";
import type { Description, Effect, Subject } from "./define.ts";

/** If more pairs of different images match than this share, the hasher has collapsed. */
const COLLAPSED_RATE = 0.1;
/** A stricter threshold is a remedy only if it keeps this share of the copies that match now. */
const MIN_KEPT = 0.9;

export const confusion: Effect = {
  covers: ({ kind, check }, { hasher }) =>
    (kind === "distinct" || kind === "separation") &&
    (check === undefined || check === BUDGET_CHECK) &&
    Boolean(hasher.distinct?.closest.length),
  describe(subject, failures) {
    const distinct = subject.hasher.distinct!;
    const { falseMatches, pairs, sharedHash, closest } = distinct;
    if (sharedHash) return describeSharedHash(sharedHash);
    const { a, b } = closest[0]!;
    const detail = joinSentences(describeOverBudget(distinct), message`The closest are ${asPath(a)} and ${asPath(b)}.`);
    const isNew =
      subject.comparison && hashesChanged(subject.comparison) && failures.some(({ kind }) => kind === "separation");
    const kept = shareKept(subject, distinct);
    const hasCollapsed = falseMatches / pairs > COLLAPSED_RATE && kept !== undefined && kept < MIN_KEPT;
    const advice = isNew ? adviceOnNewHashes(subject, kept) : remedyOf(subject, distinct, kept);
    if (hasCollapsed)
      return { predicate: "gives different images nearly the same hash", detail, advice, isBroken: true };
    const matches =
      failures.some(({ kind }) => kind === "distinct") || subject.comparison?.falseMatches?.verdict === "worse";
    const predicate = matches ? "matches too many different images" : "tells different images apart less well";
    return { predicate, detail, advice, isBroken: isNew };
  },
};

function describeSharedHash({ images, examples }: NonNullable<DistinctResult["sharedHash"]>): Description {
  return {
    predicate: `gives ${numeral(images)} different images the same hash`,
    detail: message`Among them are ${listOf(examples.slice(0, 3).map(asPath))}.`,
    advice: "No threshold can tell them apart: check what the hasher does with them.",
    isBroken: true,
  };
}

function describeOverBudget({ scale }: DistinctResult): string {
  if (scale?.budget?.outcome !== "fail") return "";
  const estimate = describeInterval(scale.falseMatches, "false matches");
  return `At the spec's scale it would give ${estimate}, and the budget is ${exactly(scale.budget.limit)}.`;
}

/** A model that keeps copies as far from different images as before is sound, and only has a scale of its own. */
function adviceOnNewHashes(subject: Subject, kept = 0): Message | string {
  const { separation, falseMatches, against } = subject.comparison!;
  const keepsGap = separation && separation.after >= separation.before;
  if (keepsGap && falseMatches?.verdict === "worse" && kept >= MIN_KEPT)
    return `It needs a stricter threshold of its own: ${keptInWords(kept)}.`;
  return against === undefined && ["onnx", "neuralhash"].includes(subject.hasher.type)
    ? "Check the model's export, quantisation and input scaling."
    : whereToLook(subject);
}

const keptInWords = (kept: number) => `one above every wrong pair keeps ${roundedPercent(kept)} of the copies found`;

/** Of the copies that match now, the share that scores above the closest wrong pair. Undefined if none matches. */
function shareKept({ hasher }: Subject, { histograms: { copies }, max }: DistinctResult): number | undefined {
  const found = countFrom(copies, hasher.threshold);
  return found === 0 ? undefined : countFrom(copies, Math.max(hasher.threshold, max + 1e-9)) / found;
}

function remedyOf({ name, hasher }: Subject, { max }: DistinctResult, kept: number | undefined): Message {
  const grouping = message`If they show one item, group them under ${asCode("distinct.same")}.`;
  if (percent(max, 1) === percent(1, 1)) return message`No threshold can tell those two apart. ${grouping}`;
  const advice = adviceOf(name, hasher);
  if (advice?.offer)
    return message`${grouping} Otherwise set ${asCode(advice.offer.line)}, which meets the spec's target.`;
  if (kept === undefined) return message`${grouping} Otherwise the hasher needs a stricter threshold.`;
  return kept < MIN_KEPT
    ? message`${grouping} Otherwise fix the hasher: a threshold above every wrong pair would lose ${roundedPercent(1 - kept)} of the copies found.`
    : message`${grouping} Otherwise make the threshold stricter: ${keptInWords(kept)}.`;
}
