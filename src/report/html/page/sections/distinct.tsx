import { upperFirst } from "es-toolkit";
import { useState } from "preact/hooks";
import { countFrom, without } from "../../../../results/histogram.ts";
import { roundedPercent } from "../../../../support/text.ts";
import { barOutlineOf, rocOf, stepAt, stepsOf } from "../../thresholds.ts";
import type { DistinctView, HasherView } from "../../view.ts";
import { view } from "../data.ts";
import { LineChart, percentAxis, type Series } from "../parts/chart.tsx";
import { Figures, Mark, Sentences } from "../parts/text.tsx";

const number = (value: number) => value.toLocaleString("en-US");

export function Distinct({ hasher }: { hasher: HasherView }) {
  const { distinct } = hasher;
  if (!distinct) return <p class="hint">Not measured: that takes two different images.</p>;
  return (
    <>
      <p>
        <Mark outcome={distinct.outcome} /> {distinct.text}.
      </p>
      <Explorer key={hasher.name} hasher={hasher} distinct={distinct} />
      <Figures figures={distinct.figures} />
      <Sentences texts={distinct.sentences} />
    </>
  );
}

function Explorer({ hasher, distinct: { histograms, advised } }: { hasher: HasherView; distinct: DistinctView }) {
  const { copies, different, lookAlikes } = histograms;
  const steps = stepsOf(hasher.bits);
  const specStep = stepAt(hasher.threshold, steps);
  const [step, setStep] = useState(specStep);
  const threshold = step / steps;
  const lowest = Math.floor(Math.min(hasher.threshold, copies[0]?.[0] ?? 1, different[0]?.[0] ?? 1) * 10 - 0.2) / 10;
  const from = Math.max(hasher.bits ? 0 : -1, lowest);
  const [falseMatches, pairs] = [countFrom(different, threshold), countFrom(different)];
  const recall = copies.length > 0 ? countFrom(copies, threshold) / countFrom(copies) : undefined;

  const groups = { copies, "look-alikes": lookAlikes, unrelated: without(different, lookAlikes) };
  const outlines = Object.entries(groups).flatMap(([label, histogram], style): Series[] =>
    histogram.length > 0 ? [{ label, style, kind: "area", points: barOutlineOf(histogram, steps) }] : [],
  );
  const top = Math.ceil(Math.max(0, ...outlines.flatMap(({ points }) => points.map(({ y }) => y))) * 20) / 20;
  const guide: Series = { label: "threshold", style: "guide", points: [0, top].map((y) => ({ x: threshold, y })) };
  const isAdvised = advised !== undefined && step === stepAt(advised.threshold, steps);
  const unadvised = step === specStep ? "the spec's own" : "not advised";
  const rocPoint = recall === undefined ? undefined : { x: falseMatches / pairs, y: recall };
  return (
    <div class="card explorer">
      <div class="controls">
        <label for="threshold">Threshold</label>
        <input
          id="threshold"
          type="range"
          min={stepAt(from, steps)}
          max={steps}
          value={step}
          aria-valuetext={roundedPercent(threshold)}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        <button type="button" class="more" onClick={() => setStep(specStep)}>
          The spec's
        </button>
        {advised !== undefined && (
          <button type="button" class="more" onClick={() => setStep(stepAt(advised.threshold, steps))}>
            Advised
          </button>
        )}
      </div>
      <div aria-live="polite">
        <Figures
          figures={[
            [
              hasher.bits ? `Up to ${steps - step} of ${steps} bits differ` : `${upperFirst(hasher.metric)} from`,
              roundedPercent(threshold),
            ],
            ["Recall", recall === undefined ? "no copies" : roundedPercent(recall)],
            ["False matches", `${number(falseMatches)} of ${number(pairs)}`],
            ["For the spec", isAdvised ? <code key="line">{advised.line}</code> : unadvised],
          ]}
        />
      </div>
      <div class="charts">
        <LineChart
          label="Histograms of the similarity of copies, look-alikes and unrelated images"
          series={[...outlines, guide]}
          x={percentAxis("Similarity", { min: from, max: 1 })}
          y={percentAxis("Share of each group", { min: 0, max: top })}
        />
        {rocPoint && <Roc chosen={rocPoint} pairs={pairs} name={hasher.name} />}
      </div>
    </div>
  );
}

const rocs = view.hashers.flatMap(({ name, distinct }, style) =>
  distinct?.histograms.copies.length
    ? [{ label: name, style, points: rocOf(distinct.histograms.copies, distinct.histograms.different) }]
    : [],
);

function Roc({ chosen, pairs, name }: { chosen: { x: number; y: number }; pairs: number; name: string }) {
  // A logarithmic axis has no zero, so a rate of zero is drawn at its left edge, below the rate of a single pair.
  const none = 10 ** Math.floor(Math.log10(0.5 / pairs));
  const onAxis = ({ x, y }: typeof chosen) => ({ x: Math.max(x, none), y });
  const rate = percentAxis("False-match rate", { log: true, min: none, max: 1 });
  return (
    <LineChart
      label="ROC curves of all hashers: recall against the false-match rate"
      series={[
        { label: `${name} at this threshold`, style: "guide", kind: "marker", points: [onAxis(chosen)] },
        ...rocs.map((roc) => ({ ...roc, points: roc.points.map(onAxis) })),
      ]}
      x={{ ...rate, format: (value) => (value < none * 1.01 ? "none" : rate.format(value)) }}
      y={percentAxis("Recall (ROC)", { min: 0, max: 1 })}
    />
  );
}
