// Describes false matches and the other figures from pairs of different images, for all report formats.

import { mean } from "es-toolkit";
import { meantToMatch } from "../checks/figures/cases.ts";
import type { Advice, DistinctResult, Interval, ScaleResult } from "../results/distinct.ts";
import type { HasherResult } from "../results/results.ts";
import { asName, asPath, listOf, type Message, message } from "../support/message.ts";
import { count, percent, roundedPercent } from "../support/text.ts";

/** Rounds to two significant digits, because none of these figures is known more precisely. */
function roughly(value: number): string {
  if (value > 0 && value < 0.01) return "less than 0.01";
  return value.toLocaleString("en-US", {
    maximumSignificantDigits: 2,
    notation: value >= 1e15 ? "scientific" : value >= 1e6 ? "compact" : "standard",
    compactDisplay: "long",
  });
}

export function oneIn(rate: number): string {
  return rate === 0 ? "none" : rate > 0.1 ? percent(rate, 0) : `1 in ${roughly(1 / rate)}`;
}

function describeInterval({ estimate, low, high }: Interval, things: string): string {
  if (estimate === undefined) return `up to ${roughly(high)} ${things}`;
  const range = roughly(low) === roughly(high) ? "" : ` (${roughly(low)} to ${roughly(high)})`;
  return `about ${roughly(estimate)} ${things}${range}`;
}

function describeScale(scale: ScaleResult): string {
  const { database, queries, falseMatches, flaggedAccounts, flagAfter, imagesNeeded } = scale;
  const flagged = flaggedAccounts
    ? ` and, if uploads are independent, ${describeInterval(flaggedAccounts, `accounts flagged at ${count(flagAfter!, "match", "matches")}`)}`
    : "";
  const caveat = imagesNeeded
    ? `; that is an extrapolation, which about ${roughly(imagesNeeded)} images would settle`
    : "";
  const exactly = (value: number) =>
    Number(value.toPrecision(2)) === value ? roughly(value) : value.toLocaleString("en-US");
  return `, so ${exactly(queries)} queries against ${exactly(database)} images would give ${describeInterval(falseMatches, "false matches")}${flagged}${caveat}`;
}

/** One sentence with the recall and the false-match rate at the hasher's threshold. */
export function describeCost(name: string, { threshold, distinct, cases }: RankedHasher[1]): Message {
  const rates = meantToMatch(cases).map(({ matchRate }) => matchRate);
  const recall = rates.length > 0 ? mean(rates) : undefined;
  const { pairs, falseMatches, rateLowerBound, rateUpperBound, scale } = distinct;
  const catches = recall === undefined ? "" : `${roundedPercent(recall)} of edited copies and `;
  const rate = oneIn(falseMatches / pairs).replace(/%$/, "% of");
  const cost =
    falseMatches === 0
      ? `none of ${count(pairs, "pair")} of different images, which only shows that the rate is below ${oneIn(rateUpperBound)}`
      : `${rate} pairs of different images (${oneIn(rateLowerBound)} to ${oneIn(rateUpperBound)})`;
  return message`At ${roundedPercent(threshold)}, ${asName(name)} matches ${catches}${cost}${scale ? describeScale(scale) : ""}.`;
}

function describeTarget(target: number): string {
  return target === 0 ? "no false match" : `a false-match rate of ${oneIn(target)}`;
}

export function describeMisses({ misses }: Advice): Message {
  return misses.length === 0 ? ["no edit"] : listOf(misses.map((miss) => asName(miss.case)));
}

/** Returns a sentence with a leading space, or "" if the sample is large enough for the target rate. */
function describeExtrapolation({ imagesNeeded }: Advice): string {
  return imagesNeeded
    ? ` This is an extrapolation: a rate so low takes about ${roughly(imagesNeeded)} images to measure.`
    : "";
}

/** The sentence "For <target rate>, <remedy>.", with a warning if the target is an extrapolation. */
export function describeAdvice(advice: Advice, remedy: Message | string): Message {
  return message`For ${describeTarget(advice.target)}, ${remedy}.${describeExtrapolation(advice)}`;
}

export function describeRanking(advice: Advice): string {
  return `Ranked at ${describeTarget(advice.target)}.${describeExtrapolation(advice)}`;
}

/** One sentence each on the closest pair, look-alikes, misidentified copies, and biased or correlated bits. */
export function describeFindings(name: string, { length, distinct }: HasherResult): Message[] {
  const { lookAlikes, misidentified, bits, closest = [] } = distinct ?? {};
  const [pair] = closest;
  const [copy] = misidentified?.examples ?? [];
  const [category] = lookAlikes?.categories ?? [];
  const findings = [
    pair &&
      message`the closest different images are ${asPath(pair.a)} and ${asPath(pair.b)}, at ${roundedPercent(pair.similarity)}`,
    lookAlikes &&
      category &&
      message`images of one category average ${roundedPercent(lookAlikes.within)}, against ${roundedPercent(lookAlikes.between)} between categories; most alike is ${asPath(category.name)} at ${roundedPercent(category.mean)}`,
    misidentified &&
      copy &&
      message`${misidentified.count.toLocaleString("en-US")} of ${count(misidentified.copies, "copy", "copies")} are nearer to another image than to their own, such as ${asPath(copy.a)} after ${asName(copy.case)}, to ${asPath(copy.b)}`,
    bits &&
      `its ${length} bits act as about ${Math.round(bits.effective)} independent ones; ${count(bits.biased.length, "is", "are")} biased and ${count(bits.correlatedPairs, "pair is", "pairs are")} correlated`,
  ];
  return findings.flatMap((finding) => (finding ? [message`${asName(name)}: ${finding}.`] : []));
}

type RankedHasher = [name: string, hasher: HasherResult & { distinct: DistinctResult }];

/** The hashers for which pairs of different images were measured, by recall at the target rate, best first. */
export function rankByRecall(hashers: Record<string, HasherResult>): RankedHasher[] {
  const measured = Object.entries(hashers).filter((entry): entry is RankedHasher => entry[1].distinct !== undefined);
  return measured.sort(([, a], [, b]) => (b.distinct.advice.recall ?? 0) - (a.distinct.advice.recall ?? 0));
}
