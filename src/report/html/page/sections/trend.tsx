import { percent } from "../../../../support/text.ts";
import { TREND_FIGURES } from "../../../labels.ts";
import type { TrendPoint } from "../../trend-view.ts";
import type { HasherView } from "../../view.ts";
import { LineChart, percentAxis } from "../parts/chart.tsx";
import { LongTable, Mark } from "../parts/text.tsx";

const HEADER = ["Model", "Last run", "Status", ...TREND_FIGURES.map(([, label]) => label)];

export function Trend({ hasher: { trend } }: { hasher: HasherView }) {
  if (trend.length === 0) return <p class="hint">The history has no run of this hasher.</p>;
  const last = trend.length - 1;
  return (
    <>
      <div class="card">
        <LineChart
          label="The figures of the table below, across model versions"
          series={TREND_FIGURES.map(([key, label], style) => ({
            label,
            style,
            kind: "dotted",
            points: trend.flatMap((run, x) => (run[key] === undefined ? [] : [{ x, y: run[key] }])),
          }))}
          x={{
            title: "Model",
            min: 0,
            max: last,
            ticks: [...trend.keys()],
            format: (x) => `${trend[x]?.label}${x === last ? " (this run)" : ""}`,
          }}
          y={percentAxis("Mean similarity or rate", { max: 1 })}
        />
      </div>
      <LongTable header={HEADER} items={trend.toReversed()} first={8} rowOf={rowOf} />
    </>
  );
}

function rowOf(run: TrendPoint) {
  const figures = TREND_FIGURES.map(([key]) => (run[key] === undefined ? "" : percent(run[key])));
  return [run.label, run.date, <Mark key="status" outcome={run.status} />, ...figures];
}
