import type { ComparisonView } from "../../view.ts";
import { hasherNamed, view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { Few, Sentence, Sentences, Table } from "../parts/text.tsx";

export function Changes() {
  return (
    <>
      <Sentences texts={view.differences} />
      {view.comparisons.map(({ hasher, text, movements }) => (
        <div key={text}>
          <p>
            <Sentence text={text} />
          </p>
          {movements.length > 0 && (
            <Few items={movements} first={12}>
              {(shown) => (
                <Table
                  header={["Case", "Figure", "Change", "Verdict"]}
                  rows={shown.map((each) => rowOf(hasher, each))}
                />
              )}
            </Few>
          )}
        </div>
      ))}
    </>
  );
}

function rowOf(hasher: string, { id, figure, text, verdict, word }: ComparisonView["movements"][number]) {
  const isCase = id !== undefined && hasherNamed(hasher)?.cells.some((cell) => cell.case === id);
  return [
    isCase ? <Link to={{ hasher, case: id }}>{id}</Link> : (id ?? "overall"),
    figure,
    // A narrow screen may break the line only before the difference.
    text.replace(/ (?![▲▼])/g, "\u00a0"),
    <span key="verdict" class={verdict}>
      {word}
    </span>,
  ];
}
