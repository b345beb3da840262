import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CheckOutcome } from "../../../../results/checks.ts";
import type { Message } from "../../../../support/message.ts";
import { OUTCOME_WORDS } from "../../../outcomes.ts";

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

export function Sentence({ text }: { text: Message }) {
  return <>{text.map((part, at) => (typeof part === "string" ? part : <code key={at}>{part.text}</code>))}</>;
}

export function Sentences({ texts }: { texts: Message[] }) {
  if (texts.length === 0) return null;
  return (
    <ul class="sentences">
      {texts.map((text, at) => (
        <li key={at}>
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}

/** The first few, and the rest on request, so that a large run opens as fast as a small one. */
export function Few<Item>(props: { items: Item[]; first: number; children: (shown: Item[]) => ComponentChildren }) {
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

export function Figures({ figures }: { figures: [label: string, value: ComponentChildren][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Table({ header, rows }: { header: string[]; rows: ComponentChildren[][] }) {
  return (
    <div class="scrolls">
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
