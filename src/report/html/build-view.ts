import { uniq } from "es-toolkit";
import type { TrendRun } from "../../baseline/history/runs.ts";
import { GRID_FIXTURES } from "../../checks/figures/hasher.ts";
import { describeComparison, describeCurve } from "../../checks/words.ts";
import { metricFor } from "../../metrics/stored.ts";
import type { Comparison } from "../../results/comparison.ts";
import type { HasherResult, Results } from "../../results/results.ts";
import { evenSample } from "../../support/collections.ts";
import { beforeAfter } from "../before-after.ts";
import { changeRowsOf, describeDifferences } from "../changes.ts";
import { describeHasher } from "../hashers.ts";
import { reportOf } from "../report.ts";
import { costChanges, costTable } from "../size-and-speed.ts";
import { termExplainer } from "../terms.ts";
import { trendInReport } from "../trend/points.ts";
import { cellsOf, firstHash } from "./cells.ts";
import { databasesOf } from "./databases.ts";
import { datasetsOf } from "./datasets.ts";
import { distinctOf, listedOf } from "./distinct.ts";
import { findingsOf } from "./failures.ts";
import type { ComparisonView, HasherView, View } from "./view.ts";

export function viewOf(results: Results, history: TrendRun[] = []): View {
  const { fixtures, baseline } = results;
  const report = reportOf(results);
  const all = Object.values(results.hashers);
  const sampled = results.private ? undefined : all.find(({ samples }) => samples.length > 0)?.samples;
  const grid = sampled?.map(({ fixture }) => fixture) ?? evenSample([...fixtures.keys()], GRID_FIXTURES);
  const hashers = Object.entries(results.hashers).map(([name, hasher]): HasherView => {
    const bits = metricFor(hasher).bitsOf ? hasher.length : undefined;
    return {
      name,
      version: hasher.version,
      description: describeHasher(hasher),
      metric: hasher.metric,
      threshold: hasher.threshold,
      bits,
      originals: bits && !results.private ? grid.map((fixture) => firstHash(hasher.originals[fixture]!)) : [],
      cells: cellsOf(report, name, grid),
      curves: hasher.curves.map((curve) => ({ ...curve, text: describeCurve(curve) })),
      distinct: distinctOf(name, hasher, report.summaries.get(name)!.distinctOutcome),
      listed: listedOf(hasher),
      datasets: datasetsOf(report, name),
      databases: databasesOf(report, name),
      trend: trendInReport(history, name),
    };
  });
  const explainTerms = termExplainer();
  const terms = explainTerms("fixture, case, gated");
  const comparisons = results.comparisons.map((comparison) => comparisonOf(comparison, results, explainTerms));
  const cases = casesOf(all);

  return {
    verdict: report.verdict,
    terms,
    findings: findingsOf(report, hashers, comparisons),
    summary: beforeAfter(results, false),
    costChanges: costChanges(results).map(({ text }) => text),
    costs: costTable(results),
    notices: results.notices.map(report.partsOf),
    differences: baseline ? describeDifferences(baseline) : [],
    comparisons,
    cases,
    caseNames: uniq([...cases, ...all.flatMap(({ curves }) => curves)].map(({ id }) => id))
      .map((id): [string, string] => [id, report.caseName(id)])
      .filter(([id, name]) => name !== id),
    gridFixtures: grid.map((fixture) => fixtures[fixture]!.path),
    hashers,
  };
}

function comparisonOf(
  comparison: Comparison,
  results: Results,
  explainTerms: (text: string) => string,
): ComparisonView {
  const { hasher, against, compatibility } = comparison;
  const changes = changeRowsOf(comparison);
  return {
    hasher,
    against,
    text: describeComparison(comparison, results),
    changes,
    terms: explainTerms(changes.map(({ figure }) => figure).join()),
    changedHashes: (compatibility.examples ?? []).map(({ path, case: id, ...changedHash }) => ({
      images: [{ path, case: id }],
      changedHash,
    })),
  };
}

/** Merges the hashers' lists of cases. A case that the earlier hashers lack goes after its predecessor in its own list. */
function casesOf(hashers: HasherResult[]): View["cases"] {
  const order: string[] = [];
  for (const { cases } of hashers) {
    for (const [at, { id }] of cases.entries())
      if (!order.includes(id)) order.splice(at === 0 ? 0 : order.indexOf(cases[at - 1]!.id) + 1, 0, id);
  }
  return order.map((id) => ({ id }));
}
