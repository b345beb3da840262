import { groupBy } from "../../../../support/collections.ts";
import { count } from "../../../../support/text.ts";
import { OUTCOME_WORDS } from "../../../labels.ts";
import {
  FIGURES_EXPLAINED,
  figureCells,
  figureTitles,
  labelOf,
  recallTitle,
  type TrendPoint,
} from "../../../trend/view.ts";
import { LineChart, percentAxis, type Series } from "../parts/chart.tsx";
import { LongTable, Mark } from "../parts/text.tsx";

const MAX_LABEL = 16;
const MAX_CHARTS = 3;

export function Trend({ hasher: { trend } }: { hasher: { trend: TrendPoint[] } }) {
  if (trend.length === 0) return <p class="hint">The history has no run of this hasher.</p>;
  const header = ["Model", "Status", ...figureTitles(trend[0]!), "Since"];
  // Each series has a chart of its own: on one axis, harder images or tests would look like a worse model.
  const plotted = trend.filter(({ figures }) => figures.recall !== undefined);
  const charts = [...groupBy(plotted.toReversed(), ({ series }) => series?.index)].filter(
    ([, { length }]) => length > 1,
  );
  return (
    <div class="trend">
      <div class="trend-charts">
        {charts.slice(0, MAX_CHARTS).map(([index, points]) => (
          <RecallChart key={index} points={points.toReversed()} />
        ))}
      </div>
      <LongTable header={header} items={trend.toReversed()} first={8} rowOf={rowOf} />
      <p class="hint">{FIGURES_EXPLAINED.join(" ")}</p>
    </div>
  );
}

/** `points` are of one series, oldest first. */
function RecallChart({ points }: { points: TrendPoint[] }) {
  const { fixtures, cases, index } = points[0]!.series!;
  const title = `${recallTitle(points[0]!)} false matches`;
  const plotted = points.map(({ figures, outcome }, x) => ({ x, y: figures.recall!, outcome }));
  // A point without a value ends a line, so that the markers are not joined.
  const failed = plotted.flatMap((point) => (point.outcome === "fail" ? [point, { ...point, y: Number.NaN }] : []));
  // The first series is drawn on top.
  const series: Series[] = [
    { label: "Failed", style: "limit", kind: "marker", points: failed },
    { label: title, style: 0, kind: "dotted", points: plotted },
  ];
  // Round tens, so that a change of a few points near 100% can be seen.
  const min = Math.max(0, Math.floor(Math.min(...plotted.map(({ y }) => y)) * 10 - 0.5) / 10);
  return (
    <div class="card">
      <p>
        {index === 0 ? "The latest" : "Earlier"} images and tests: {count(fixtures, "image")}, {count(cases, "case")}
      </p>
      <LineChart
        label={`${title}, as in the table below`}
        series={series.filter((each) => each.points.length > 0)}
        x={{
          title: "Model",
          min: -0.5,
          max: points.length - 0.5,
          ticks: [...points.keys()],
          format: (x) => (points[x] ? tickOf(points[x]) : ""),
        }}
        y={percentAxis("Recall", { min, max: 1 })}
      />
    </div>
  );
}

function tickOf(point: TrendPoint): string {
  const label = labelOf(point);
  const short = label.length > MAX_LABEL ? `${label.slice(0, MAX_LABEL - 1)}…` : label;
  return point.hasThisRun ? `${short} (this run)` : short;
}

function rowOf(point: TrendPoint) {
  const { since, commit, runs, outcome, hasThisRun, notes } = point;
  const model = (
    <>
      <bdi>{labelOf(point)}</bdi> {hasThisRun && <strong>(this run)</strong>}
      {notes.length > 0 && <small>{notes.join(" ")}</small>}
    </>
  );
  const status = outcome ? (
    <>
      <span aria-hidden="true">
        <Mark outcome={outcome} />
      </span>{" "}
      {OUTCOME_WORDS[outcome]}
    </>
  ) : (
    "unknown"
  );
  const when = (
    <>
      {since ?? "not recorded"} <small>{[commit, runs > 1 && `${runs} runs`].filter(Boolean).join(", ")}</small>
    </>
  );
  return [model, status, ...figureCells(point), when];
}
