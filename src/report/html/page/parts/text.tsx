import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CheckOutcome } from "../../../../results/checks.ts";
import type { Message } from "../../../../support/message.ts";
import { OUTCOME_WORDS, shortPath } from "../../../labels.ts";

export const SIGNS: Record<CheckOutcome, string> = {
  pass: "✓",
  fail: "✗",
  inconclusive: "?",
  accepted: "○",
  ungated: "○",
};

export function Mark({ outcome }: { outcome: CheckOutcome }) {
  return (
    <span class={`mark ${outcome}`} role="img" aria-label={OUTCOME_WORDS[outcome]} title={OUTCOME_WORDS[outcome]}>
      {SIGNS[outcome]}
    </span>
  );
}

/** A message as inline content, with its names as code. */
export function inline(text: Message): ComponentChildren {
  return text.map((part, at) =>
    typeof part === "string" ? part : <code key={at}>{part.kind === "path" ? shortPath(part.text) : part.text}</code>,
  );
}

export function Sentences({ texts }: { texts: Message[] }) {
  if (texts.length === 0) return null;
  return (
    <ul class="sentences">
      {texts.map((text, at) => (
        <li key={at}>{inline(text)}</li>
      ))}
    </ul>
  );
}

/** Renders the first items and a button that shows the rest, so that a large run opens as fast as a small one. */
export function ShowMore<Item>(props: { items: Item[]; first: number; children(shown: Item[]): ComponentChildren }) {
  const { items, first, children } = props;
  const [all, setAll] = useState(false);
  return (
    <>
      {children(all ? items : items.slice(0, first))}
      {items.length > first && (
        <button type="button" class="more" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${items.length.toLocaleString("en-US")}`}
        </button>
      )}
    </>
  );
}

export function Figures({ figures }: { figures: [label: string, value: ComponentChildren, explanation?: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, value, explanation]) => (
        <div key={label} class={explanation && "explained"}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {explanation && <dd class="hint">{explanation}</dd>}
        </div>
      ))}
    </dl>
  );
}

type Row = ComponentChildren[];

export function Table({ header, rows }: { header: string[]; rows: Row[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard can scroll a wide table only if its box takes focus.
    <div class="scrolls" tabIndex={0}>
      <table class="plain">
        <thead>
          <tr>
            {header.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A table of the first items, with a button that shows the rest. Renders nothing if there are no items. */
export function LongTable<Item>(props: { header: string[]; items: Item[]; first: number; rowOf(item: Item): Row }) {
  const { header, items, first, rowOf } = props;
  if (items.length === 0) return null;
  return (
    <ShowMore items={items} first={first}>
      {(shown) => <Table header={header} rows={shown.map(rowOf)} />}
    </ShowMore>
  );
}
