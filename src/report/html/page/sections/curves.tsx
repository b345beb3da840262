import { roundedPercent } from "../../../../support/text.ts";
import type { HasherView } from "../../view.ts";
import { caseName } from "../data.ts";
import { LineChart, percentAxis, type Series } from "../parts/chart.tsx";
import { Link } from "../parts/link.tsx";
import { Mark, ShowMore, Table } from "../parts/text.tsx";

export function Curves({ hasher }: { hasher: HasherView }) {
  if (hasher.curves.length === 0) return <p class="hint">No test of this hasher has a range.</p>;
  return (
    <ShowMore items={hasher.curves} first={6}>
      {(shown) => (
        <div class="charts">
          {shown.map((curve, at) => (
            <Curve key={at} hasher={hasher} curve={curve} />
          ))}
        </div>
      )}
    </ShowMore>
  );
}

function Curve({ hasher, curve }: { hasher: HasherView; curve: HasherView["curves"][number] }) {
  const { id, text, outcome, points, unit, parameter, required } = curve;
  const values = points.map(({ value }) => value);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const breaksAt = points.find(({ matchRate }) => matchRate < required)?.value;
  const pointsOf = (figure: "mean" | "matchRate") => points.map((point) => ({ x: point.value, y: point[figure] }));
  const mustMatch = `${Number((required * 100).toPrecision(10))}%`;
  const series: Series[] = [
    { label: "match rate", style: 0, kind: "dotted", points: pointsOf("matchRate") },
    { label: `${mustMatch} must match`, style: "guide", points: [min, max].map((x) => ({ x, y: required })) },
    { label: "mean similarity", style: 2, points: pointsOf("mean") },
  ];
  if (breaksAt !== undefined) {
    const vertical = [0, 1].map((y) => ({ x: breaksAt, y }));
    series.push({ label: `breaks at ${breaksAt}${unit}`, style: "limit", points: vertical });
  }
  return (
    <figure class="card">
      <figcaption>
        <span>
          <Mark outcome={outcome} /> <strong>{caseName(id)}</strong> {text}
        </span>
        <span class="hint">It breaks where fewer than {mustMatch} of the copies match.</span>
      </figcaption>
      <LineChart
        label={`${caseName(id)} ${text}. Lines: ${series.map(({ label }) => label).join("; ")}.`}
        series={series}
        x={{
          title: `${parameter}, from weak to strong`,
          format: (value) => `${value}${unit}`,
          min,
          max,
          reverse: values[0] !== min,
          ticks: values.toSorted((a, b) => a - b),
        }}
        y={percentAxis("Match rate and similarity", { min: Math.min(0, ...points.map(({ mean }) => mean)), max: 1 })}
      />
      <details>
        <summary>The figures and pictures</summary>
        <Table
          header={[parameter, "Mean similarity", "Match rate"]}
          rows={points.map((point) => [
            <Link key="case" to={{ hasher: hasher.name, case: point.case }}>{`${point.value}${unit}`}</Link>,
            roundedPercent(point.mean),
            roundedPercent(point.matchRate),
          ])}
        />
      </details>
    </figure>
  );
}
