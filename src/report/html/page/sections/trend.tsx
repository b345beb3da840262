import { Fragment } from "preact";
import { groupBy } from "../../../../support/collections.ts";
import { count } from "../../../../support/text.ts";
import { OUTCOME_WORDS } from "../../../labels.ts";
import {
  explainFigures,
  figureCells,
  figureTitles,
  labelOf,
  recallTitle,
  type TrendPoint,
  tablesOf,
} from "../../../trend/view.ts";
import { LineChart, percentAxis, type Series } from "../parts/chart.tsx";
import { LongTable, Mark } from "../parts/text.tsx";

const MAX_LABEL = 16;
const MAX_CHARTS = 3;

export function Trend({ hasher: { trend } }: { hasher: { trend: TrendPoint[] } }) {
  if (trend.length === 0) return <p class="hint">The history has no run of this hasher.</p>;
  const tables = tablesOf(trend);
  return (
    <div class="trend">
      {tables.map((points) => {
        const { dataset } = points[0]!;
        return (
          <Fragment key={JSON.stringify([dataset])}>
            {dataset !== undefined && (
              <h3>
                On the dataset <bdi>{dataset}</bdi>
              </h3>
            )}
            {dataset === undefined && tables.length > 1 && <h3>On synthetic edits</h3>}
            <TableWithCharts trend={points} />
          </Fragment>
        );
      })}
      <p class="hint">{explainFigures(trend).join(" ")}</p>
    </div>
  );
}

/** The figure that depends on no threshold. */
const plottedOf = ({ figures }: TrendPoint) => figures.recall ?? figures.averagePrecision;

function TableWithCharts({ trend }: { trend: TrendPoint[] }) {
  const header = ["Model", "Status", ...figureTitles(trend[0]!), "Since"];
  // Each series has a chart of its own: on one axis, harder images or tests would look like a worse model.
  const plotted = trend.filter((point) => plottedOf(point) !== undefined);
  const charts = [...groupBy(plotted.toReversed(), ({ series }) => series?.index)].filter(
    ([, { length }]) => length > 1,
  );
  return (
    <>
      <div class="trend-charts">
        {charts.slice(0, MAX_CHARTS).map(([index, points]) => (
          <RecallChart key={index} points={points.toReversed()} />
        ))}
      </div>
      <LongTable header={header} items={trend.toReversed()} first={8} rowOf={rowOf} />
    </>
  );
}

/** `points` are of one series, oldest first. */
function RecallChart({ points }: { points: TrendPoint[] }) {
  const { fixtures, cases, index } = points[0]!.series!;
  const ofDataset = points[0]!.dataset !== undefined;
  const title = ofDataset ? "µAP" : `${recallTitle(points[0]!)} false matches`;
  const scope = ofDataset
    ? `images and labels: ${count(fixtures, "image")}`
    : `images and tests: ${count(fixtures, "image")}, ${count(cases, "case")}`;
  const plotted = points.map((point, x) => ({ x, y: plottedOf(point)!, outcome: point.outcome }));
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
        {index === 0 ? "The latest" : "Earlier"} {scope}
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
        y={percentAxis(ofDataset ? "µAP" : "Recall", { min, max: 1 })}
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
