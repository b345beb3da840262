import { VERDICT_WORDS } from "../../../labels.ts";
import type { ComparisonView, HasherView } from "../../view.ts";
import { allFailures, caseName, hasherNamed, view } from "../data.ts";
import { SpecChange } from "../parts/evidence.tsx";
import { Link } from "../parts/link.tsx";
import { Examples } from "../parts/pictures.tsx";
import { inline, LongTable, Sentences } from "../parts/text.tsx";

const HEADER = ["Case", "Figure", "Change", "Verdict"];

const loosened = allFailures.filter(({ kind }) => kind === "loosened");

export function Changes({ hasher: selected }: { hasher: HasherView }) {
  return (
    <>
      {loosened.length > 0 && <h3>The spec</h3>}
      {loosened.map((failure, at) => (
        <div key={at}>
          <p>{inline(failure.message)}</p>
          <SpecChange failure={failure} />
        </div>
      ))}
      {loosened.length > 0 && <h3>The results</h3>}
      <Sentences texts={view.differences} />
      {view.comparisons.map(({ hasher, text, changes, terms, changedHashes }, at) => (
        <div key={at} class={hasher === selected.name ? "comparison of-selected-hasher" : "comparison"}>
          <p>{inline(text)}</p>
          {changedHashes.length > 0 && <p class="hint">The hashes that moved furthest:</p>}
          <Examples examples={changedHashes} threshold={hasherNamed(hasher)!.threshold} />
          {terms && <p class="hint">{terms}</p>}
          <LongTable header={HEADER} items={changes} first={12} rowOf={(change) => rowOf(hasher, change)} />
        </div>
      ))}
    </>
  );
}

function rowOf(hasher: string, { id, figure, text, verdict }: ComparisonView["changes"][number]) {
  const isCase = id !== undefined && hasherNamed(hasher)?.cells.some((cell) => cell.case === id);
  return [
    isCase ? <Link to={{ hasher, case: id }}>{caseName(id)}</Link> : caseName(id ?? "overall"),
    figure,
    // Non-breaking spaces, so that a narrow screen wraps the text only before the ▲ or ▼.
    text.replace(/ (?![▲▼])/g, "\u00a0"),
    <span key="verdict" class={verdict}>
      {VERDICT_WORDS[verdict]}
    </span>,
  ];
}
