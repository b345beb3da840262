// A period is the runs that make one point of a hasher's trend.

import { mean } from "es-toolkit";
import type { TrendRun } from "../../baseline/history/runs.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { HistoryFigures } from "../../results/history.ts";
import type { CaseSummary, DatasetSummary, HasherSummary, RunSummary } from "../../results/summary.ts";
import { groupConsecutive } from "../../support/collections.ts";
import { outcomeOfHasher } from "../verdict.ts";

/** Its figures are those of its last run. So is `outcome`, unless it holds the run that a report is about. */
export interface Period {
  runs: TrendRun[];
  stored: HistoryFigures;
  outcome?: CheckOutcome;
  /** Absent if the run has no summary. */
  fixtures?: RunSummary["fixtures"];
  distinct?: HasherSummary["distinct"];
  /** A key is equal in two runs only if the case gave the same pixels in both. */
  cases: Map<string, CaseSummary>;
  /** Set in the trend of a dataset. `fixtures` and `distinct` are then its images and false pairs. */
  dataset?: DatasetSummary;
}

/** How far a quantised model's mean similarity can move on another processor. */
const ROUNDING = 1e-3;

/** Joins the streaks that differ only in what concerns other hashers, or in added tests. */
export function periodsOf(streaks: TrendRun[][], name: string, dataset?: string): Period[] {
  const periods = streaks.map((runs) => periodOf(runs, name));
  const groups = groupConsecutive(
    dataset === undefined ? periods.filter(hasFixtures) : periods.flatMap((period) => onDataset(period, name, dataset)),
    continues,
  );
  return groups.map((group) => {
    const runs = group.flatMap((each) => each.runs);
    const { outcome } = periodOf([runs.find(({ isThisRun }) => isThisRun) ?? runs.at(-1)!], name);
    return { ...group.at(-1)!, runs, outcome };
  });
}

/** A run with only datasets has no point in the trend of the fixtures. */
const hasFixtures = ({ fixtures, distinct, stored }: Period) =>
  fixtures
    ? fixtures.count > 0 || distinct !== undefined
    : stored.datasetFalsePairs === undefined || stored.falseMatchRate !== undefined;

/** The datasets on which a run measured the hasher `name`. */
export const datasetsIn = ({ summary }: TrendRun, name: string) =>
  summary?.hashers.find((hasher) => hasher.name === name)?.datasets ?? [];

function onDataset(period: Period, name: string, datasetName: string): Period[] {
  const dataset = datasetsIn(period.runs.at(-1)!, name).find((each) => each.name === datasetName);
  if (!dataset) return [];
  const { images: count, digest, falsePairs: pairs, falseMatches } = dataset;
  return [{ ...period, dataset, fixtures: { count, digest }, distinct: { pairs, falseMatches }, cases: new Map() }];
}

function periodOf(runs: TrendRun[], name: string): Period {
  const { hashers, summary, status } = runs.at(-1)!;
  const stored = hashers[name]!;
  const own = summary?.hashers.find((hasher) => hasher.name === name);
  if (!own) return { runs, stored, outcome: status === "pass" ? "pass" : undefined, cases: new Map() };
  return {
    runs,
    stored,
    outcome: outcomeOfHasher(own.checks),
    fixtures: summary!.fixtures,
    distinct: own.distinct,
    cases: new Map(own.cases.map((each) => [`${each.signature} ${each.id}`, each])),
  };
}

function continues(earlier: Period, later: Period): boolean {
  const { outcome, stored, cases } = earlier;
  const isSameOutcome = (outcome === "fail") === (later.outcome === "fail");
  const keys = [...cases.keys()];
  if (!isSameOutcome || !haveSameImages(earlier, later) || !keys.every((key) => later.cases.has(key))) return false;
  const isSameModel = (["fingerprint", "version", "threshold"] as const).every(
    (key) => stored[key] === later.stored[key],
  );
  // The fingerprint of a user's own hasher need not change with its code.
  const [before, after] = [earlier, later].map((period) =>
    period.dataset
      ? [period.dataset.averagePrecision, period.dataset.recall]
      : [meanOver(keys, period, (each) => each.mean) ?? 0, period.stored.differentMean ?? 0],
  );
  return isSameModel && before!.every((figure, at) => Math.abs(figure - after![at]!) <= ROUNDING);
}

/** Results list no extra images, but the number of pairs changes with them. */
export function haveSameImages(a: Period, b: Period): boolean {
  if (!a.fixtures || !b.fixtures) return false;
  const [one, other] = [a.fixtures.digest, b.fixtures.digest];
  const isSameContent = one === undefined || other === undefined || one === other;
  return isSameContent && a.fixtures.count === b.fixtures.count && a.distinct?.pairs === b.distinct?.pairs;
}

/** A figure's mean over some of a period's cases, if it has that figure. */
export function meanOver(keys: string[], { cases }: Period, figureOf: (each: CaseSummary) => number | undefined) {
  const values = keys.flatMap((key) => figureOf(cases.get(key)!) ?? []);
  return values.length > 0 ? mean(values) : undefined;
}
