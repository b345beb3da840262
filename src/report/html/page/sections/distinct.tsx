import { clamp } from "es-toolkit";
import { oneIn } from "../../../../checks/rough-numbers.ts";
import { countFrom } from "../../../../results/histogram.ts";
import { numeral, roundedPercent } from "../../../../support/text.ts";
import { cutAt, stepAt, stepsOf } from "../../thresholds.ts";
import type { DistinctView, HasherView } from "../../view.ts";
import { Figures, Mark, Sentences } from "../parts/text.tsx";
import { usePlace } from "../place.ts";
import { Histograms, Roc } from "./threshold-charts.tsx";

export function Distinct({ hasher }: { hasher: HasherView }) {
  const { distinct } = hasher;
  if (!distinct) return <p class="hint">Not measured: that takes two different images.</p>;
  return (
    <>
      <Explorer hasher={hasher} distinct={distinct} />
      <h3>Whatever the threshold</h3>
      <Figures figures={distinct.figures} />
      <Sentences texts={distinct.sentences} />
    </>
  );
}

/** The slider, and all that depends on the threshold. */
function Explorer({ hasher, distinct }: { hasher: HasherView; distinct: DistinctView }) {
  const { place, go } = usePlace();
  const { histograms, advised } = distinct;
  const steps = stepsOf(hasher.bits);
  const lowestScore = Math.min(...[histograms.copies, histograms.different].map((each) => each[0]?.[0] ?? 1));
  const lowest = Math.floor(Math.min(hasher.threshold, lowestScore) * 10 - 0.2) / 10;
  const from = Math.max(hasher.bits ? 0 : -1, lowest);
  const step = stepAt(clamp(place.thresholds?.get(hasher.name) ?? hasher.threshold, from, 1), steps);
  const { threshold, origin, copiesFound, falseMatches } = cutAt(step, hasher, distinct);
  const pairs = countFrom(histograms.different);
  const moveTo = (to: number) => {
    const thresholds = new Map(place.thresholds).set(hasher.name, cutAt(to, hasher, distinct).threshold);
    go({ section: "distinct", hasher: hasher.name, thresholds }, "slide");
  };
  const standing = {
    spec: "the spec's own",
    advice: <code>{advised?.line}</code>,
    other: "not advised",
  };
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
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
        />
        <button type="button" class="more" onClick={() => moveTo(stepAt(hasher.threshold, steps))}>
          The spec's
        </button>
        {advised && (
          <button type="button" class="more" onClick={() => moveTo(stepAt(advised.threshold, steps))}>
            Advised
          </button>
        )}
      </div>
      <div aria-live="polite">
        <Figures
          figures={[
            [
              hasher.bits ? `Up to ${steps - step} of ${steps} bits differ` : "Similarity from",
              roundedPercent(threshold),
            ],
            ["Copies found", copiesFound === undefined ? "no copies" : roundedPercent(copiesFound)],
            ["False matches", `${numeral(falseMatches)} of ${numeral(pairs)}`],
            ["False-match rate", falseMatches === 0 ? "none seen" : oneIn(falseMatches / pairs)],
            ["For the spec", standing[origin]],
          ]}
        />
      </div>
      <div class="charts">
        <Histograms hasher={hasher} threshold={threshold} from={from} />
        {copiesFound !== undefined && (
          <Roc chosen={{ x: falseMatches / pairs, y: copiesFound }} pairs={pairs} name={hasher.name} />
        )}
      </div>
      {origin === "spec" ? (
        <>
          <p>
            <Mark outcome={distinct.outcome} /> {distinct.text}.
          </p>
          <Sentences texts={[distinct.cost]} />
        </>
      ) : (
        <p class="hint">These figures are of this sample only. The run's checks used the spec's threshold.</p>
      )}
    </div>
  );
}
