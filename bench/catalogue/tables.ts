// The runs as Markdown tables.

import { countBy } from "es-toolkit";
import { markdownTable } from "markdown-table";
import { percent } from "../../src/support/text.ts";
import type { Change } from "./change.ts";
import type { Run } from "./run.ts";
import { FORMS } from "./spec.ts";

export interface Section {
  total: string;
  changes: Change[];
}

/** The share of runs that fail, as "bits / embeddings". */
export function failureTable(runs: Run[], sections: Section[], sizes: number[]): string {
  const cells = (changes: Change[], digits: number) =>
    sizes.map((size) =>
      FORMS.map((form) => {
        const chosen = runsOf(runs, changes, size, form);
        return percent(chosen.filter(({ failed }) => failed).length / chosen.length, digits);
      }).join(" / "),
    );
  const rows = sections.flatMap(({ total, changes }) => [
    ...changes.map((change) => [labelOf(change), ...cells([change], 0)]),
    [`**${total}**`, ...cells(changes, 1).map((cell) => `**${cell}**`)],
  ]);
  return markdownTable([["Change", ...sizes.map((size) => `${size} fixtures`)], ...rows]);
}

/** In how many runs each reason came up. */
export function reasonTable(runs: Run[], changes: Change[], sizes: number[]): string {
  const rows = changes.flatMap((change) =>
    sizes.flatMap((size) =>
      FORMS.flatMap((form) => {
        const chosen = runsOf(runs, [change], size, form);
        const failed = chosen.filter((run) => run.failed).length;
        const counts = Object.entries(
          countBy(
            chosen.flatMap(({ reasons }) => reasons),
            (reason) => reason,
          ),
        );
        const reasons = counts.sort((a, b) => b[1] - a[1]).map(([reason, count]) => `${reason} ${count}`);
        return failed > 0 ? [[change.name, `${size}`, form, `${failed} of ${chosen.length}`, reasons.join(", ")]] : [];
      }),
    ),
  );
  return markdownTable([["Change", "Fixtures", "Form", "Failed", "Reasons"], ...rows], { alignDelimiters: false });
}

const labelOf = ({ name, acceptsCompatibility }: Change) =>
  acceptsCompatibility ? `${name} (compatibility accepted)` : name;

function runsOf(runs: Run[], changes: Change[], size: number, form: Run["form"]): Run[] {
  const names = new Set(changes.map(({ name }) => name));
  return runs.filter((run) => run.fixtures === size && run.form === form && names.has(run.change));
}
