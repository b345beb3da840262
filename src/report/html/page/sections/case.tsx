import { useLayoutEffect, useRef } from "preact/hooks";
import { message } from "../../../../support/message.ts";
import { roundedPercent } from "../../../../support/text.ts";
import { OUTCOME_WORDS, VERDICT_WORDS } from "../../../labels.ts";
import { hasherNamed, view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { Examples } from "../parts/pictures.tsx";
import { Figures, Mark, Sentences } from "../parts/text.tsx";

/** A dialog with one hasher's figures and worst fixtures for one case. */
export function CaseDialog({ target, onClose }: { target: { hasher: string; case: string }; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const hasher = hasherNamed(target.hasher)!;
  const cell = hasher.cells.find((each) => each.case === target.case)!;
  const { test } = view.cases.find(({ id }) => id === target.case)!;
  const failures = view.failures
    .flatMap(({ failures }) => failures)
    .filter((each) => each.hasher === target.hasher && each.case === target.case);
  const lost = failures.flatMap(({ evidence }) => evidence).filter(({ before }) => before !== undefined);
  const changes = cell.changes.map(({ text, verdict }) => message`${text}: ${VERDICT_WORDS[verdict]}.`);
  const extreme = cell.worstIsHighest ? cell.worst[0]?.similarity : cell.min;
  const others = view.hashers.filter(({ cells }) => cells.some((each) => each.case === target.case));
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
          [cell.worstIsHighest ? "Highest" : "Lowest", roundedPercent(extreme)],
          ["Threshold", roundedPercent(hasher.threshold)],
        ]}
      />
      <Sentences texts={[...failures.map((failure) => failure.message), ...changes]} />
      {lost.length > 0 && <h3>The fixtures that lost the most</h3>}
      <Examples examples={lost} threshold={hasher.threshold} />
      <h3>{cell.worstIsHighest ? "The fixtures that changed least" : "The worst fixtures"}</h3>
      <Examples examples={cell.worst} threshold={hasher.threshold} />
      {others.length > 1 && (
        <p class="controls">
          This case under
          {others.map(({ name }) => (
            <Link key={name} to={{ hasher: name, case: target.case }}>
              {name === hasher.name ? <strong>{name}</strong> : name}
            </Link>
          ))}
        </p>
      )}
    </dialog>
  );
}
