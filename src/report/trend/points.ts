// Computes a hasher's trend. Two runs are compared only on the same images, and only on the cases that both have.

import { uniq } from "es-toolkit";
import type { TrendRun } from "../../baseline/history/runs.ts";
import { hasherNamesIn, REPORTED_STREAKS, streaksOf } from "../../baseline/history/streaks.ts";
import { MIN_EXPECTED } from "../../checks/figures/advice.ts";
import { SUMMARY_RATES } from "../../results/summary.ts";
import { count, roundedPercent } from "../../support/text.ts";
import { datasetsIn, haveSameImages, meanOver, type Period, periodsOf } from "./periods.ts";
import { labelOf, type TrendFigures, type TrendPage, type TrendPoint } from "./view.ts";

/** Periods on the same images, oldest first, and the cases that all of them have. */
interface Series {
  periods: Period[];
  cases: string[];
}

const isRecorded = ({ id }: TrendRun) => id !== undefined;

export const trendsOf = (history: TrendRun[]): TrendPage["hashers"] =>
  hasherNamesIn(history).map((name) => ({ name, points: trendOf(streaksOf(history, name), name) }));

/** The latest part of the trend. Empty unless the history has recorded this hasher. */
export function trendInReport(history: TrendRun[], name: string): TrendPoint[] {
  const streaks = streaksOf(history, name).slice(-REPORTED_STREAKS);
  return streaks.flat().some(isRecorded) ? trendOf(streaks, name) : [];
}

/** The points on the fixtures, and then those on each dataset. */
function trendOf(streaks: TrendRun[][], name: string): TrendPoint[] {
  const datasets = uniq(streaks.flatMap((runs) => datasetsIn(runs.at(-1)!, name).map((dataset) => dataset.name)));
  return [undefined, ...datasets].flatMap((dataset) => pointsOf(periodsOf(streaks, name, dataset)));
}

const sharedCases = (keys: Iterable<string>, { cases }: Period) => [...keys].filter((key) => cases.has(key));

/** Goes from the newest period back, so that the latest models share as many cases as they can. */
function seriesOf(periods: Period[]): Series[] {
  const all: Series[] = [];
  for (const period of periods.filter(({ fixtures }) => fixtures).reverse()) {
    const series = all.find(
      ({ periods, cases }) =>
        periods.every((other) => haveSameImages(other, period)) &&
        (sharedCases(cases, period).length > 0 || cases.length + period.cases.size === 0),
    );
    if (series)
      Object.assign(series, { periods: [period, ...series.periods], cases: sharedCases(series.cases, period) });
    else all.push({ periods: [period], cases: [...period.cases.keys()] });
  }
  return all;
}

/** The lowest rate that the latest run has enough pairs to measure, or else the highest. */
function rateFor(periods: Period[]): number {
  const pairs = periods.findLast(({ distinct }) => distinct)?.distinct?.pairs ?? 0;
  return SUMMARY_RATES.findLast((rate) => rate * pairs >= MIN_EXPECTED) ?? SUMMARY_RATES[0]!;
}

function figuresOn(cases: string[], period: Period, rate: number): TrendFigures {
  const { fixtures, stored, dataset } = period;
  if (dataset) {
    const { averagePrecision, recall, falseMatches, falsePairs } = dataset;
    return { averagePrecision, matchRate: recall, falseMatchRate: falseMatches / falsePairs };
  }
  const { mean, matchRate, differentMean, falseMatchRate } = stored;
  if (!fixtures) return { mean, matchRate, differentMean, falseMatchRate };
  return {
    recall: meanOver(cases, period, ({ recall }) => recall[SUMMARY_RATES.indexOf(rate)]),
    matchRate: meanOver(cases, period, (each) => each.matchRate),
    mean: meanOver(cases, period, (each) => each.mean),
    differentMean,
    falseMatchRate,
  };
}

const modelOf = ({ stored }: Period) => ({ version: stored.version, model: stored.fingerprint.slice(0, 8) });

function pointsOf(periods: Period[]): TrendPoint[] {
  const [allSeries, rate] = [seriesOf(periods), rateFor(periods)];
  return periods.map((period, at) => {
    const series = allSeries.find((each) => each.periods.includes(period));
    const cases = series?.cases ?? [];
    const earlier = series?.periods.slice(0, series.periods.indexOf(period)) ?? [];
    const reference = earlier.findLast(({ outcome }) => outcome !== "fail");
    const previous = earlier.at(-1) ?? periods.slice(0, at).findLast(({ fixtures }) => fixtures);
    const notes = series
      ? [
          ...(previous ? changesSince(previous, period, earlier.length > 0) : []),
          ...notesOnCases(cases, period, reference, rate),
        ]
      : ["Its results are not at hand, so it is not compared."];
    const recorded = period.runs.filter(isRecorded);
    const { date, commit } = recorded[0] ?? {};
    return {
      since: date?.slice(0, 10),
      commit: commit?.slice(0, 7),
      dataset: period.dataset?.name,
      ...modelOf(period),
      runs: recorded.length,
      hasThisRun: period.runs.some(({ isThisRun }) => isThisRun),
      outcome: period.outcome,
      series: series && { index: allSeries.indexOf(series), fixtures: period.fixtures!.count, cases: cases.length },
      rate,
      pairs: period.distinct?.pairs,
      figures: figuresOn(cases, period, rate),
      before: reference && figuresOn(cases, reference, rate),
      notes,
    };
  });
}

/** What changed besides the model. */
function changesSince(previous: Period, period: Period, isSameSeries: boolean): string[] {
  if (!isSameSeries) {
    const changed = period.dataset ? "dataset" : haveSameImages(previous, period) ? "tests" : "images";
    return [`The ${changed} changed, so it is not compared with earlier runs.`];
  }
  const shared = sharedCases(previous.cases.keys(), period).length;
  const [from, to] = [previous, period].map(({ stored }) => Number(stored.threshold.toFixed(5)));
  const isSameModel = previous.stored.fingerprint === period.stored.fingerprint;
  const isUnverified = previous.fixtures!.digest === undefined || period.fixtures!.digest === undefined;
  return [
    ...(shared < Math.max(previous.cases.size, period.cases.size) ? ["The tests changed."] : []),
    ...(isSameModel && from !== to ? [`The threshold went from ${from} to ${to}.`] : []),
    ...(isUnverified ? ["Only the number of its private images is known to be unchanged."] : []),
  ];
}

/** An old run with few tests must not hide a change on the tests that were added since. */
function notesOnCases(common: string[], period: Period, reference: Period | undefined, rate: number): string[] {
  if (common.length === period.cases.size) return [];
  const notes = [`Shown on ${common.length} of its ${count(period.cases.size, "case")}.`];
  const shared = reference ? sharedCases(reference.cases.keys(), period) : [];
  if (!reference || shared.length === common.length) return notes;
  const [from, to] = [reference, period].map((each) => roundedPercent(figuresOn(shared, each, rate).recall));
  if (from === to) return notes;
  return [
    ...notes,
    `On the ${shared.length} that it shares with ${labelOf(modelOf(reference))}, recall went from ${from} to ${to}.`,
  ];
}
