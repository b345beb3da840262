// Describes false matches and the other figures from pairs of different images, for all report formats.

import { mean } from "es-toolkit";
import { meantToMatch } from "../checks/figures/cases.ts";
import { describeBudget } from "../checks/kinds/budget.ts";
import { describeInterval, exactly, oneIn, roughly } from "../checks/rough-numbers.ts";
import { thresholdInWords } from "../checks/threshold-words.ts";
import type { Advice, DistinctResult, Interval, ScaleResult } from "../results/distinct.ts";
import type { HasherResult } from "../results/results.ts";
import { asName, asPath, listOf, type Message, message } from "../support/message.ts";
import { count, roundedPercent } from "../support/text.ts";

function describeScale(scale: ScaleResult): string {
  const { database, queries, falseMatches, flaggedAccounts, flagAfter, budget, imagesNeeded } = scale;
  const flagged = flaggedAccounts
    ? ` and, if uploads are independent, ${describeInterval(flaggedAccounts, `accounts flagged at ${count(flagAfter!, "match", "matches")}`)}`
    : "";
  const extrapolation = imagesNeeded && `an extrapolation, which about ${roughly(imagesNeeded)} images would settle`;
  const remark = budget ? describeBudget(budget) : extrapolation;
  const caveat = remark ? `; that is ${remark}` : "";
  return `, so ${exactly(queries)} queries against ${exactly(database)} images would give ${describeInterval(falseMatches, "false matches")}${flagged}${caveat}`;
}

function describeUploads({ estimate, low, high }: Interval): string {
  const range = oneIn(low) === oneIn(high) ? "" : ` (${oneIn(low)} to ${oneIn(high)})`;
  const share = estimate === undefined ? `up to ${oneIn(high)}` : `about ${oneIn(estimate)}${range}`;
  return ` Of unrelated uploads, ${share} would hit.`;
}

/** The recall and the false-match rate at the hasher's threshold, and what they come to at the spec's scale. */
export function describeCost(name: string, hasher: RankedHasher[1]): Message {
  const { distinct, cases } = hasher;
  const rates = meantToMatch(cases).map(({ matchRate }) => matchRate);
  const recall = rates.length > 0 ? mean(rates) : undefined;
  const { pairs, falseMatches, rateLowerBound, rateUpperBound, scale } = distinct;
  const catches = recall === undefined ? "" : `${roundedPercent(recall)} of edited copies and `;
  const rate = oneIn(falseMatches / pairs).replace(/%$/, "% of");
  const cost =
    falseMatches === 0
      ? `none of ${count(pairs, "pair")} of different images, which only shows that the rate is below ${oneIn(rateUpperBound)}`
      : `${rate} pairs of different images (${oneIn(rateLowerBound)} to ${oneIn(rateUpperBound)})`;
  const uploads = scale?.uploadsHit ? describeUploads(scale.uploadsHit) : "";
  return message`At ${thresholdInWords(hasher)}, ${asName(name)} matches ${catches}${cost}${scale ? describeScale(scale) : ""}.${uploads}`;
}

export function describeTarget(target: number): string {
  return target === 0 ? "no false match" : `a false-match rate of ${oneIn(target)}`;
}

export function describeMisses({ misses = [] }: Partial<Pick<Advice, "misses">>): Message {
  return misses.length === 0 ? ["no edit"] : listOf(misses.map((miss) => asName(miss.case)));
}

export function describeRanking({ target, imagesNeeded }: Advice): string {
  const warning = imagesNeeded ? " This is an extrapolation: the sample is too small to measure a rate so low." : "";
  return `Ranked at ${describeTarget(target)}.${warning}`;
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
