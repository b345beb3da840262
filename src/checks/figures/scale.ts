import betainc from "@stdlib/math-base-special-betainc";
import type { Budget, DistinctResult, Interval, ScaleResult } from "../../results/distinct.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { imagesFor, pairsToBound } from "./interval.ts";

/** With fewer false matches than this the rate is known to no better than a factor of about two. */
const ENOUGH_MATCHES = 10;

type Sample = Pick<DistinctResult, "pairs" | "falseMatches" | "rateLowerBound" | "rateUpperBound">;

/** The measured rate and its bounds, extrapolated to a system of the given size. The rate itself is never modelled. */
export function atScale(
  { database, queries, "flag-after": flagAfter, accounts }: NonNullable<DistinctPlan["scale"]>,
  sample: Sample,
  budget?: DistinctPlan["budget"],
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
    uploadsHit: across((rate) => chanceOfHit(rate, database)),
    ...(budget && { budget: judgeBudget(budget, sample) }),
    ...(flagAfter && accounts && { flagAfter, accounts, flaggedAccounts: across(flaggedAt) }),
    ...(settled ? {} : { imagesNeeded: imagesFor(Math.max(pairsNeeded, 2 * pairs)) }),
  };
}

function judgeBudget({ limit, rate: allowed }: NonNullable<DistinctPlan["budget"]>, sample: Sample): Budget {
  const { pairs, falseMatches, rateUpperBound } = sample;
  const rate = falseMatches / pairs;
  if (rate > allowed) return { limit, outcome: "fail" };
  if (rateUpperBound <= allowed) return { limit, outcome: "pass" };
  // Around a measured rate, the interval's width falls with the square root of the pairs.
  const toNarrow = falseMatches === 0 ? pairs + 1 : pairs * ((rateUpperBound - rate) / (allowed - rate)) ** 2;
  const imagesNeeded = imagesFor(Math.max(toNarrow, pairsToBound(allowed)));
  return { limit, outcome: "inconclusive", ...(Number.isFinite(imagesNeeded) && { imagesNeeded }) };
}

/** The chance that one upload matches some image of the database: 1 - (1 - rate)^database. */
const chanceOfHit = (rate: number, database: number) => 0 - Math.expm1(database * Math.log1p(-rate));

/** The binomial chance that `flagAfter` of an account's uploads match something, if they are independent. */
export function chanceOfFlag(rate: number, database: number, uploads: number, flagAfter: number): number {
  const matches = chanceOfHit(rate, database);
  return uploads < flagAfter ? 0 : betainc(matches, flagAfter, uploads - flagAfter + 1, true, false);
}
