import betainc from "@stdlib/math-base-special-betainc";
import type { DistinctResult, Interval, ScaleResult } from "../../results/distinct.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { imagesFor, pairsToBound } from "./interval.ts";

/** With fewer false matches than this the rate is known to no better than a factor of about two. */
const ENOUGH_MATCHES = 10;

type Sample = Pick<DistinctResult, "pairs" | "falseMatches" | "rateLowerBound" | "rateUpperBound">;

/** The measured rate and its bounds, extrapolated to a system of the given size. The rate itself is never modelled. */
export function atScale(
  { database, queries, "flag-after": flagAfter, accounts }: NonNullable<DistinctPlan["scale"]>,
  sample: Sample,
): ScaleResult {
  const { pairs, falseMatches } = sample;
  const across = (figure: (rate: number) => number): Interval => ({
    ...(falseMatches > 0 ? { estimate: figure(falseMatches / pairs) } : {}),
    low: figure(sample.rateLowerBound),
    high: figure(sample.rateUpperBound),
  });
  const flaggedAt = (rate: number) =>
    accounts! * chanceOfFlag(rate, database, Math.ceil(queries / accounts!), flagAfter!);
  const comparisons = database * queries;
  const settled = falseMatches >= ENOUGH_MATCHES || comparisons * sample.rateUpperBound <= 1;
  // Either enough matches turn up, or so few that less than one is expected in the whole system.
  const pairsNeeded = Math.min((ENOUGH_MATCHES * pairs) / falseMatches, pairsToBound(1 / comparisons));
  return {
    database,
    queries,
    falseMatches: across((rate) => comparisons * rate),
    ...(flagAfter && accounts && { flagAfter, accounts, flaggedAccounts: across(flaggedAt) }),
    ...(settled ? {} : { imagesNeeded: imagesFor(Math.max(pairsNeeded, 2 * pairs)) }),
  };
}

/** The binomial chance that `flagAfter` of an account's uploads match something, if they are independent. */
export function chanceOfFlag(rate: number, database: number, uploads: number, flagAfter: number): number {
  const matches = -Math.expm1(database * Math.log1p(-rate));
  return uploads < flagAfter ? 0 : betainc(matches, flagAfter, uploads - flagAfter + 1, true, false);
}
