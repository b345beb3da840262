import { useLayoutEffect, useRef } from "preact/hooks";
import { message } from "../../../../support/message.ts";
import { roundedPercent } from "../../../../support/text.ts";
import { OUTCOME_WORDS } from "../../../outcomes.ts";
import { hasherNamed, view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { Exhibits } from "../parts/pictures.tsx";
import { Figures, Mark, Sentences } from "../parts/text.tsx";

/** One hasher under one case: its figures, and its worst fixtures. */
export function CaseDialog({ place, onClose }: { place: { hasher: string; case: string }; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const hasher = hasherNamed(place.hasher)!;
  const cell = hasher.cells.find((each) => each.case === place.case)!;
  const { test } = view.cases.find(({ id }) => id === place.case)!;
  const failures = view.failures
    .flatMap(({ failures }) => failures)
    .filter((each) => each.hasher === place.hasher && each.case === place.case);
  const lost = failures.flatMap(({ evidence }) => evidence).filter(({ before }) => before !== undefined);
  const others = view.hashers.filter(({ cells }) => cells.some((each) => each.case === place.case));
  return (
    <dialog ref={dialog} onClose={onClose} closedby="any" aria-labelledby="case-title">
      <div class="title">
        <h2 id="case-title">
          <code>{hasher.name}</code> after <code>{cell.case}</code>
        </h2>
        <button type="button" class="more" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <p>
        <Mark outcome={cell.outcome} /> {test && `${test}: `}
        {OUTCOME_WORDS[cell.outcome]}
        {cell.limits !== OUTCOME_WORDS.ungated &&
          ` (${cell.outcome === "pass" || cell.outcome === "fail" ? "expected: " : ""}${cell.limits})`}
      </p>
      <Figures
        figures={[
          ["Match rate", roundedPercent(cell.matchRate)],
          ["Mean", roundedPercent(cell.mean)],
          cell.tooClose ? ["Highest", roundedPercent(cell.worst[0]?.similarity)] : ["Lowest", roundedPercent(cell.min)],
          ["Threshold", roundedPercent(hasher.threshold)],
        ]}
      />
      <Sentences
        texts={[
          ...failures.map(({ message }) => message),
          ...cell.changes.map(({ text, word }) => message`${text}: ${word}.`),
        ]}
      />
      {lost.length > 0 && <h3>The fixtures that lost the most</h3>}
      <Exhibits exhibits={lost} threshold={hasher.threshold} />
      <h3>{cell.tooClose ? "The fixtures that changed least" : "The worst fixtures"}</h3>
      <Exhibits exhibits={cell.worst} threshold={hasher.threshold} />
      {others.length > 1 && (
        <p class="controls">
          This case under
          {others.map(({ name }) => (
            <Link key={name} to={{ hasher: name, case: place.case }}>
              {name === hasher.name ? <strong>{name}</strong> : name}
            </Link>
          ))}
        </p>
      )}
    </dialog>
  );
}
