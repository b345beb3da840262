// The evidence of a comparison with the baseline: a hash that changed, and a setting that was loosened.
import { count, roundedPercent } from "../../../../support/text.ts";
import type { Example, FailureView } from "../../view.ts";
import { Hex } from "./bits.tsx";

export function ChangedHash({ before, after, distance, similarity }: NonNullable<Example["changedHash"]>) {
  const comparable = before?.length === after?.length;
  const sides = [
    { label: "old", hex: before, other: after },
    { label: "new", hex: after, other: before },
  ];
  return (
    <div class="changed-hash">
      {distance !== undefined && <strong>{count(distance, "bit differs", "bits differ")}</strong>}
      {distance === undefined && similarity !== undefined && (
        <strong>{roundedPercent(similarity)} similar to its old hash</strong>
      )}
      <dl>
        {sides.map(
          ({ label, hex, other }) =>
            hex && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <Hex hex={hex} original={comparable ? other! : hex} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

export function SpecChange({ failure: { specChange, line } }: { failure: FailureView }) {
  if (!specChange) return null;
  const { before, after } = specChange;
  return (
    <figure class="diff">
      <figcaption class="hint">
        {after === undefined ? "Removed from the spec" : line ? `Line ${line} of the spec` : "In the spec"}
      </figcaption>
      <del>− {before}</del>
      {after !== undefined && <ins>+ {after}</ins>}
    </figure>
  );
}
