import {
  Chart,
  type ChartDataset,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from "chart.js";
import { useEffect, useRef } from "preact/hooks";

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler, Legend, Tooltip);

export interface Series {
  label: string;
  points: { x: number; y: number }[];
  /** Selects the colour, the dashes and the point shape together, so that series never differ by colour alone. */
  style: number | "guide" | "limit";
  kind?: "dotted" | "area" | "marker";
}

interface Axis {
  title: string;
  format(value: number): string;
  min?: number;
  max?: number;
  log?: boolean;
  reverse?: boolean;
  /** The only values to label. */
  ticks?: number[];
}

interface Plot {
  series: Series[];
  x: Axis;
  y: Axis;
}

const DASHES = [[], [8, 4], [2, 3], [10, 3, 2, 3], [4, 4], [14, 4]];
const SHAPES = ["circle", "rect", "triangle", "rectRot", "crossRot", "star"] as const;
const dark = matchMedia("(prefers-color-scheme: dark)");
const colour = (name: string) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

function datasetOf({ label, points, style, kind }: Series): ChartDataset<"line"> {
  const index = typeof style === "number" ? style % DASHES.length : undefined;
  const lineColour = colour(index === undefined ? (style === "guide" ? "text" : "fail") : `series-${index}`);
  return {
    label,
    data: points,
    borderColor: lineColour,
    backgroundColor: kind === "area" ? `${lineColour}26` : lineColour,
    borderWidth: index === undefined ? 1.5 : 2,
    borderDash: index === undefined ? (style === "guide" ? [4, 3] : []) : DASHES[index],
    pointStyle: SHAPES[index ?? 3],
    pointRadius: kind === "marker" ? 7 : kind === "dotted" ? 4 : 0,
    pointHitRadius: 8,
    clip: 8,
    fill: kind === "area" && "start",
    stepped: kind === "area" && "before",
  };
}

function scaleOf({ title, format, min, max, log, reverse, ticks }: Axis) {
  const isDecade = (value: number) => Math.abs(Math.log10(value) - Math.round(Math.log10(value))) < 1e-9;
  return {
    type: log ? ("logarithmic" as const) : ("linear" as const),
    min,
    max,
    reverse,
    title: { display: true, text: title, color: colour("muted") },
    grid: { color: colour("line") },
    ticks: {
      color: colour("muted"),
      maxRotation: 0,
      autoSkipPadding: 12,
      callback: (value: number | string) => format(Number(value)),
    },
    afterBuildTicks(scale: { ticks: { value: number }[] }) {
      if (ticks) scale.ticks = ticks.map((value) => ({ value }));
      else if (log) scale.ticks = scale.ticks.filter(({ value }) => isDecade(value));
    },
  };
}

function draw(chart: Chart<"line">, { series, x, y }: Plot): void {
  chart.data.datasets = series.map(datasetOf);
  chart.options = {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: "nearest", intersect: false },
    scales: { x: scaleOf(x), y: scaleOf(y) },
    plugins: {
      legend: {
        position: "bottom",
        labels: {
          color: colour("text"),
          usePointStyle: true,
          pointStyleWidth: 34,
          generateLabels: () =>
            chart.data.datasets.map((dataset, datasetIndex) => ({
              ...legendOf(dataset, series[datasetIndex]!),
              datasetIndex,
              hidden: !chart.isDatasetVisible(datasetIndex),
            })),
        },
      },
      tooltip: {
        callbacks: {
          title: ([item]) => `${x.title}: ${x.format(item?.parsed.x ?? 0)}`,
          label: ({ dataset, parsed }) => `${dataset.label}: ${y.format(parsed.y ?? 0)}`,
        },
      },
    },
  };
  chart.update();
}

/** A legend entry that shows a sample of the series' line, with its dashes. */
function legendOf({ borderColor, borderDash }: ChartDataset<"line">, { label, kind }: Series) {
  return {
    text: label,
    pointStyle: kind === "marker" ? ("rectRot" as const) : ("line" as const),
    fontColor: colour("text"),
    fillStyle: borderColor as string,
    strokeStyle: kind === "marker" ? "transparent" : (borderColor as string),
    lineDash: borderDash as number[],
    lineWidth: 2,
  };
}

/** `label` describes the chart for screen readers. */
export function LineChart({ label, ...plot }: Plot & { label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"line">>(undefined);
  useEffect(() => {
    const options = { animation: false, maintainAspectRatio: false } as const;
    chart.current = new Chart(canvas.current!, { type: "line", data: { datasets: [] }, options });
    return () => chart.current?.destroy();
  }, []);
  useEffect(() => {
    const redraw = () => draw(chart.current!, plot);
    redraw();
    dark.addEventListener("change", redraw);
    return () => dark.removeEventListener("change", redraw);
  });
  return (
    <div class="chart" role="img" aria-label={label}>
      <canvas ref={canvas} />
    </div>
  );
}

export const percentAxis = (title: string, more: Partial<Axis> = {}): Axis => ({
  title,
  format: (value) => `${Number((value * 100).toPrecision(3))}%`,
  ...more,
});
