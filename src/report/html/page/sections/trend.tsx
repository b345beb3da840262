import { percent } from "../../../../support/text.ts";
import type { HasherView } from "../../view.ts";
import { LineChart, percentAxis } from "../parts/chart.tsx";
import { Few, Mark, Table } from "../parts/text.tsx";

const FIGURES = [
  ["mean", "Copies"],
  ["matchRate", "Match rate"],
  ["differentMean", "Different"],
  ["falseMatchRate", "False matches"],
] as const;

export function Trend({ hasher: { trend } }: { hasher: HasherView }) {
  if (trend.length === 0) return <p class="hint">The history has no run of this hasher.</p>;
  const last = trend.length - 1;
  return (
    <>
      <div class="card">
        <LineChart
          label="The figures of the table below, across model versions"
          series={FIGURES.map(([key, label], look) => ({
            label,
            look,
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
      <Few items={trend.toReversed()} first={8}>
        {(shown) => (
          <Table
            header={["Model", "Last run", "Status", ...FIGURES.map(([, label]) => label)]}
            rows={shown.map((run) => [
              run.label,
              run.date,
              <Mark key="status" outcome={run.status} />,
              ...FIGURES.map(([key]) => (run[key] === undefined ? "" : percent(run[key]))),
            ])}
          />
        )}
      </Few>
    </>
  );
}
