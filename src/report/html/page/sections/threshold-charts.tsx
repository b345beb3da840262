import { without } from "../../../../results/histogram.ts";
import { barOutlineOf, rocOf, stepsOf } from "../../thresholds.ts";
import type { HasherView } from "../../view.ts";
import { view } from "../data.ts";
import { LineChart, percentAxis, type Series } from "../parts/chart.tsx";

/** `from` is the lowest similarity on the axis. */
export function Histograms({ hasher, threshold, from }: { hasher: HasherView; threshold: number; from: number }) {
  const { copies, different, lookAlikes } = hasher.distinct!.histograms;
  const groups = { copies, "look-alikes": lookAlikes, unrelated: without(different, lookAlikes) };
  const outlines = Object.entries(groups).flatMap(([label, histogram], style): Series[] =>
    histogram.length > 0 ? [{ label, style, kind: "area", points: barOutlineOf(histogram, stepsOf(hasher.bits)) }] : [],
  );
  const top = Math.ceil(Math.max(0, ...outlines.flatMap(({ points }) => points.map(({ y }) => y))) * 20) / 20;
  const guide: Series = { label: "threshold", style: "guide", points: [0, top].map((y) => ({ x: threshold, y })) };
  return (
    <LineChart
      label="Histograms of the similarity of copies, look-alikes and unrelated images"
      series={[...outlines, guide]}
      x={percentAxis("Similarity", { min: from, max: 1 })}
      y={percentAxis("Share of each group", { min: 0, max: top })}
    />
  );
}

const rocs = view.hashers.flatMap(({ name, distinct }, style) =>
  distinct?.histograms.copies.length
    ? [{ label: name, style, points: rocOf(distinct.histograms.copies, distinct.histograms.different) }]
    : [],
);

export function Roc({ chosen, pairs, name }: { chosen: { x: number; y: number }; pairs: number; name: string }) {
  // A logarithmic axis has no zero, so a rate of zero is drawn at its left edge, below the rate of a single pair.
  const none = 10 ** Math.floor(Math.log10(0.5 / pairs));
  const onAxis = ({ x, y }: typeof chosen) => ({ x: Math.max(x, none), y });
  const rate = percentAxis("False-match rate", { log: true, min: none, max: 1 });
  return (
    <LineChart
      label="For every hasher and threshold, the copies found against the false-match rate"
      series={[
        { label: `${name} at this threshold`, style: "guide", kind: "marker", points: [onAxis(chosen)] },
        ...rocs.map((roc) => ({ ...roc, points: roc.points.map(onAxis) })),
      ]}
      x={{ ...rate, format: (value) => (value < none * 1.01 ? "none" : rate.format(value)) }}
      y={percentAxis("Copies found", { min: 0, max: 1 })}
    />
  );
}
