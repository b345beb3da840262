import { useLayoutEffect, useRef } from "preact/hooks";
import { message } from "../../../../support/message.ts";
import { roundedPercent } from "../../../../support/text.ts";
import { OUTCOME_WORDS, VERDICT_WORDS } from "../../../labels.ts";
import type { Cell, HasherView } from "../../view.ts";
import { allFailures, caseName, view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { Examples } from "../parts/pictures.tsx";
import { Figures, Mark, Sentences } from "../parts/text.tsx";
import { usePlace } from "../place.ts";

/** A dialog with one hasher's figures and worst fixtures for one case. */
export function CaseDialog({ hasher, cell }: { hasher: HasherView; cell: Cell }) {
  const { go } = usePlace();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element.close();
  }, []);
  const close = (event: Event) => {
    event.preventDefault();
    go({ case: undefined });
  };
  const failures = allFailures.filter((each) => each.hasher === hasher.name && each.case === cell.case);
  const lost = failures.flatMap(({ evidence }) => evidence).filter(({ before }) => before !== undefined);
  const changes = cell.changes.map(({ text, verdict }) => message`${text}: ${VERDICT_WORDS[verdict]}.`);
  const extreme = cell.worstIsHighest ? cell.worst[0]?.similarity : cell.min;
  const others = view.hashers.filter(({ cells }) => cells.some((each) => each.case === cell.case));
  return (
    <dialog ref={dialog} onCancel={close} closedby="any" aria-labelledby="case-title">
      <div class="title">
        <h2 id="case-title">
          <code>{hasher.name}</code> after {caseName(cell.case)}
        </h2>
        <button type="button" class="more" onClick={close}>
          Close
        </button>
      </div>
      <p>
        <Mark outcome={cell.outcome} /> <code>{cell.case}</code>:{" "}
        {cell.outcome === "ungated" ? "held to no limit" : OUTCOME_WORDS[cell.outcome]}
        {cell.limits !== OUTCOME_WORDS.ungated &&
          ` (${cell.outcome === "pass" || cell.outcome === "fail" ? "expected: " : ""}${cell.limits})`}
      </p>
      <Figures
        figures={[
          ["Match rate", roundedPercent(cell.matchRate)],
          ["Mean similarity", roundedPercent(cell.mean)],
          [cell.worstIsHighest ? "Highest" : "Lowest", roundedPercent(extreme)],
          ["Threshold", roundedPercent(hasher.threshold)],
        ]}
      />
      <Sentences texts={[...failures.map((failure) => failure.message), ...changes]} />
      {lost.length > 0 && <h3>The images that lost the most</h3>}
      <Examples examples={lost} threshold={hasher.threshold} />
      <h3>{cell.worstIsHighest ? "The images that changed least" : "The worst images"}</h3>
      <Examples examples={cell.worst} threshold={hasher.threshold} />
      {others.length > 1 && (
        <p class="controls">
          This case under
          {others.map(({ name }) => (
            <Link key={name} to={{ hasher: name, case: cell.case }}>
              {name === hasher.name ? <strong>{name}</strong> : name}
            </Link>
          ))}
        </p>
      )}
    </dialog>
  );
}
