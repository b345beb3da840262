import { VERDICT_WORDS } from "../../../labels.ts";
import type { ComparisonView } from "../../view.ts";
import { hasherNamed, view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { inline, LongTable, Sentences } from "../parts/text.tsx";

const HEADER = ["Case", "Figure", "Change", "Verdict"];

export function Changes() {
  return (
    <>
      <Sentences texts={view.differences} />
      {view.comparisons.map(({ hasher, text, changes }) => (
        <div key={text}>
          <p>{inline(text)}</p>
          <LongTable header={HEADER} items={changes} first={12} rowOf={(change) => rowOf(hasher, change)} />
        </div>
      ))}
    </>
  );
}

function rowOf(hasher: string, { id, figure, text, verdict }: ComparisonView["changes"][number]) {
  const isCase = id !== undefined && hasherNamed(hasher)?.cells.some((cell) => cell.case === id);
  return [
    isCase ? <Link to={{ hasher, case: id }}>{id}</Link> : (id ?? "overall"),
    figure,
    // Non-breaking spaces, so that a narrow screen wraps the text only before the ▲ or ▼.
    text.replace(/ (?![▲▼])/g, "\u00a0"),
    <span key="verdict" class={verdict}>
      {VERDICT_WORDS[verdict]}
    </span>,
  ];
}
