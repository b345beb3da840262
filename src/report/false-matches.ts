// What the pairs of different images say, in plain sentences.

import { mean } from "es-toolkit";
import { meantToMatch } from "../checks/figures/cases.ts";
import type { Advice, DistinctResult, Interval, ScaleResult } from "../results/distinct.ts";
import type { HasherResult } from "../results/results.ts";
import { count, percent, quote, someNames } from "../support/text.ts";
import { share } from "./share.ts";

/** Two significant digits: no figure here is known better. */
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

function describeScale({
  database,
  queries,
  falseMatches,
  flaggedAccounts,
  flagAfter,
  imagesNeeded,
}: ScaleResult): string {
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

/** One sentence: what the hasher's threshold catches, and what it costs. */
export function describeCost(name: string, { threshold, distinct, cases }: Measured[1]): string {
  const rates = meantToMatch(cases).map(({ matchRate }) => matchRate);
  const recall = rates.length > 0 ? mean(rates) : undefined;
  const { pairs, falseMatches, rateLowerBound, rateUpperBound, scale } = distinct;
  const catches = recall === undefined ? "" : `${share(recall)} of edited copies and `;
  const cost =
    falseMatches === 0
      ? `none of ${count(pairs, "pair")} of different images, which only shows that the rate is below ${oneIn(rateUpperBound)}`
      : `${oneIn(falseMatches / pairs)} pairs of different images (${oneIn(rateLowerBound)} to ${oneIn(rateUpperBound)})`.replace(
          "% pairs",
          "% of pairs",
        );
  return `At ${share(threshold)}, ${quote(name)} matches ${catches}${cost}${scale ? describeScale(scale) : ""}.`;
}

export function describeTarget(target: number): string {
  return target === 0 ? "no false match" : `a false-match rate of ${oneIn(target)}`;
}

export function describeMisses({ misses }: Advice): string {
  return misses.length === 0 ? "no edit" : someNames(misses.map((miss) => miss.case));
}

export function describeExtrapolation({ imagesNeeded }: Advice): string {
  return imagesNeeded
    ? `This is an extrapolation: a rate so low takes about ${roughly(imagesNeeded)} images to measure.`
    : "";
}

/** Look-alikes, misidentified copies and the bits' health. */
export function describeFindings(name: string, { length, distinct }: HasherResult): string[] {
  const { lookAlikes, misidentified, bits, closest = [] } = distinct ?? {};
  const [pair] = closest;
  const [stray] = misidentified?.examples ?? [];
  const [category] = lookAlikes?.categories ?? [];
  const findings = [
    pair && `the closest different images are ${quote(pair.a)} and ${quote(pair.b)}, at ${share(pair.similarity)}`,
    lookAlikes &&
      category &&
      `images of one category average ${share(lookAlikes.within)}, against ${share(lookAlikes.between)} between categories; most alike is ${quote(category.name)} at ${share(category.mean)}`,
    misidentified &&
      stray &&
      `${misidentified.count.toLocaleString("en-US")} of ${count(misidentified.copies, "copy", "copies")} are nearer to another image than to their own, such as ${quote(stray.a)} after ${quote(stray.case)}, to ${quote(stray.b)}`,
    bits &&
      `its ${length} bits act as about ${Math.round(bits.effective)} independent ones; ${count(bits.biased.length, "is", "are")} biased and ${count(bits.correlatedPairs, "pair is", "pairs are")} correlated`,
  ];
  return findings.flatMap((finding) => (finding ? [`${quote(name)}: ${finding}.`] : []));
}

type Measured = [name: string, hasher: HasherResult & { distinct: DistinctResult }];

/** The hashers that have pairs, with the best recall at the target rate first. */
export function ranked(hashers: Record<string, HasherResult>): Measured[] {
  const measured = Object.entries(hashers).filter((entry): entry is Measured => entry[1].distinct !== undefined);
  return measured.sort(([, a], [, b]) => (b.distinct.advice.recall ?? 0) - (a.distinct.advice.recall ?? 0));
}
