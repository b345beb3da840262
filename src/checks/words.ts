// Phrases that failures and reports share.

import type { Change, Comparison } from "../results/comparison.ts";
import type { CurveResult, HasherResult, Results } from "../results/results.ts";
import { asCode, asName, asPath, type Message, message } from "../support/message.ts";
import { count, numeral, percent, percentsApart, roundedPercent } from "../support/text.ts";
import { firstBreak } from "./figures/curves.ts";

/** A figure and the limit that it missed, with the decimals that tell them apart and do not round the spec's number. */
export function formatFigureAndLimit(figure: number, limit: number): [string, string] {
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6;
  const decimals = [1, 2, 3, 4, 5, 6].find(
    (places) => isWhole(limit * 10 ** (places + 2)) && percent(figure, places) !== percent(limit, places),
  );
  return decimals ? [percent(figure, decimals), percent(limit, decimals)] : percentsApart(figure, limit);
}

export function imageInWords({ path, case: id }: { path: string; case?: string }): Message {
  return id ? message`${asPath(path)} after ${asName(id)}` : [asPath(path)];
}

/** The hash that moved furthest: the old one, the new one and their distance, as far as those are known. */
export function describeChangedHash({ against, compatibility: { examples = [] } }: Comparison): Message {
  if (examples[0]?.similarity === undefined)
    return examples[0] ? message`One changed hash is that of ${imageInWords(examples[0])}.` : [];
  const { before, after, similarity, distance, ...image } = examples[0];
  const apart = distance === undefined ? `${roundedPercent(similarity)} similar` : `${count(distance, "bit")} apart`;
  const sides = against === undefined ? "old and new" : "two";
  const hashes = before && after ? message`${asCode(before)} and ${asCode(after)}, ` : "";
  return message`For ${imageInWords(image)}, the ${sides} hashes are ${hashes}${apart}.`;
}

export function comparedHashers({ hasher, against }: Pick<Comparison, "hasher" | "against">): Message {
  return against === undefined ? [asName(hasher)] : message`${asName(hasher)} against ${asName(against)}`;
}

/** The fields of a failure that name the hashers of its comparison. */
export const hashersOf = ({ hasher, against }: Pick<Comparison, "hasher" | "against">) => ({
  hasher,
  ...(against !== undefined && { against }),
});

export function describeDistinct({ distinct }: HasherResult): string {
  if (!distinct) return "not measured";
  const gate = distinct.outcome === "ungated" ? ", not gated" : "";
  return `${numeral(distinct.falseMatches)} of ${count(distinct.pairs, "pair")} match, the closest at ${roundedPercent(distinct.max)}${gate}`;
}

export function describeCurve({ holdsTo, unit, required, points, limit }: CurveResult): string {
  const broken = firstBreak(points, required);
  const again = broken < 0 ? [] : points.slice(broken).filter(({ matchRate }) => matchRate >= required);
  const parts = [
    holdsTo === undefined ? `does not hold even at ${points[0]?.value}${unit}` : `holds to ${holdsTo}${unit}`,
    broken < 0 ? "the end of the range" : holdsTo !== undefined && `breaks at ${points[broken]!.value}${unit}`,
    again.length > 0 && `holds again at ${again.map(({ value }) => value + unit).join(", ")}`,
  ];
  return parts.filter(Boolean).join(", ") + (limit === undefined ? "" : ` (expected ${limit}${unit})`);
}

const FIGURE_NAMES: Record<Change["figure"], string> = {
  mean: "mean similarity",
  matchRate: "match rate",
  recall: "recall at an equal false-match rate",
  lost: "share of copies that stopped matching and fell far towards the level of an unrelated image",
  storedMatchRate: "share of new copies that match their original's stored hash",
  spread: "spread of their similarities, as a share of their distance from the threshold,",
  separation: "gap between copies and different images",
  auc: "AUC",
  equalErrorRate: "equal-error rate",
  averagePrecision: "micro-average precision",
  recallAtTarget: "recall at the target false-match rate",
  recallAtPrecision: "recall at the target precision",
};

export function changeInWords({ figure, before, after }: Change): string {
  const [from, to] = percentsApart(before, after);
  if (figure === "lost") return `${FIGURE_NAMES[figure]} is ${to}`;
  return `${FIGURE_NAMES[figure]} ${after < before ? "fell" : "rose"} from ${from} to ${to}`;
}

export const changedInWords = (changed: number, all: number) =>
  `${changed === 0 ? "none" : changed} of ${count(all, "hash", "hashes")} changed`;

/** Summarises a comparison. The summary always says how many hashes changed. */
export function describeComparison(
  { hasher, against, baseVersion, fixtures, tested, compatibility }: Comparison,
  { hashers, fixtures: all }: Pick<Results, "hashers" | "fixtures">,
): Message {
  const { version, distinct } = hashers[hasher] ?? {};
  const isNewVersion = version !== baseVersion && version !== undefined && baseVersion !== undefined;
  const versions = isNewVersion ? message` (${asName(baseVersion)} → ${asName(version)})` : "";
  const subject = message`${comparedHashers({ hasher, against })}${versions}`;
  const { changed, changedCopies = 0, drifted, sameLength, required, lookups = [] } = compatibility;
  const tally = changedInWords(changed, fixtures);
  const drift = `, and ${drifted === 0 ? "all still" : `${drifted} no longer`} match their old hash`;
  const copies = changedCopies > 0 ? `, but those of ${count(changedCopies, "edited copy", "edited copies")} did` : "";
  const missed = lookups.length > 0 ? ", but fewer edited copies do" : "";
  const detail = sameLength ? (changed === 0 ? copies : drift + missed) : ", to another length";
  const few = tested ? "" : " Too few fixtures for a statistical test, so the tolerance alone decides.";
  const hasExtra = changed > 0 && distinct && distinct.images > all.length;
  const extra = hasExtra ? " Of the figures compared, only false matches count the extra images." : "";
  const ungated = required === false && changed + changedCopies > 0 ? " (not gated)" : "";
  return message`${subject}: ${tally}${detail}${ungated}.${few}${extra}`;
}
