import { mean, pick, uniq, uniqBy } from "es-toolkit";
import { meantToMatch } from "../../checks/figures/cases.ts";
import { listChecks } from "../../checks/list.ts";
import { metrics } from "../../metrics/index.ts";
import type { ResultsFile } from "../../results/hash-files.ts";
import { countFrom, cutOff, toStoredBin } from "../../results/histogram.ts";
import type { HasherResult } from "../../results/results.ts";
import {
  type CaseSummary,
  type DatasetSummary,
  type RunSummary,
  SUMMARY_FORMAT,
  SUMMARY_RATES,
} from "../../results/summary.ts";
import { sha256Of } from "../../support/digest.ts";

/** Reduces results to the figures of each case, which is all that the trend needs. It reads no hash. */
export function summaryOf(results: ResultsFile): RunSummary {
  const { status, fixtures } = results;
  const checks = results.checks ?? listChecks(results);
  const contents = uniq(fixtures.map(({ sha256 }) => sha256)).sort();
  const digest = results.private ? results.fixturesDigest : sha256Of(contents.join());
  const hashers = Object.entries(results.hashers).map(([name, hasher]) => {
    const own = checks.filter((check) => check.hasher === name).map(({ kind, outcome }) => ({ kind, outcome }));
    const { distinct } = hasher;
    return {
      name,
      checks: uniqBy(own, ({ kind, outcome }) => `${kind} ${outcome}`),
      cases: casesOf(hasher),
      ...(distinct && { distinct: { pairs: distinct.pairs, falseMatches: distinct.falseMatches } }),
      ...(hasher.datasets && { datasets: datasetsOf(hasher, results) }),
    };
  });
  return { format: SUMMARY_FORMAT, status, fixtures: { count: fixtures.length, digest }, hashers };
}

function datasetsOf(hasher: HasherResult, { datasets }: ResultsFile): DatasetSummary[] {
  return Object.entries(hasher.datasets ?? {}).map(([name, result]) => {
    const { queries = 0, references = 0, digest } = datasets?.[name] ?? {};
    const figures = pick(result, ["recall", "averagePrecision", "falsePairs", "falseMatches"]);
    return { name, images: queries + references, digest, ...figures };
  });
}

function casesOf({ cases, distinct, metric }: HasherResult): CaseSummary[] {
  const different = distinct?.histograms.different;
  const highestRejected = different
    ? SUMMARY_RATES.map((rate) => cutOff(different, rate * countFrom(different)) ?? Number.NEGATIVE_INFINITY)
    : [];
  // The stored histogram rounds cosines down, so a copy counts only if it lies above the whole rejected bin.
  const isExact = metrics.get(metric)?.exact;
  return meantToMatch(cases).map(({ id, signature, mean: meanSimilarity, matchRate, similarities }) => {
    const scores = isExact ? similarities : similarities.map(toStoredBin);
    const recall = highestRejected.map((rejected) => mean(scores.map((score) => Number(score > rejected))));
    return { id, signature, mean: meanSimilarity, matchRate, recall };
  });
}
