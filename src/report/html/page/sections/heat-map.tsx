import type { TargetedKeyboardEvent } from "preact";
import { useContext, useState } from "preact/hooks";
import { roundedPercent } from "../../../../support/text.ts";
import type { Cell, HasherView } from "../../view.ts";
import { view } from "../data.ts";
import { Go } from "../parts/link.tsx";
import { Few, Mark } from "../parts/text.tsx";

const FIGURES = { matchRate: "Match rate", mean: "Mean similarity" };
const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Figure = keyof typeof FIGURES;

const columns = view.hashers.map((hasher) => ({
  hasher,
  cells: new Map(hasher.cells.map((cell) => [cell.case, cell])),
}));
const failed = (id: string) => columns.some(({ cells }) => cells.get(id)?.outcome === "fail");

export function HeatMap() {
  const [figure, setFigure] = useState<Figure>("matchRate");
  const [onlyFailed, setOnlyFailed] = useState(false);
  const rows = view.cases.filter(({ id }) => !onlyFailed || failed(id));
  return (
    <>
      <div class="controls">
        <fieldset aria-label="Figure">
          {Object.entries(FIGURES).map(([key, label]) => (
            <label key={key}>
              <input type="radio" name="figure" checked={key === figure} onChange={() => setFigure(key as Figure)} />{" "}
              {label}
            </label>
          ))}
        </fieldset>
        {view.cases.some(({ id }) => failed(id)) && (
          <label>
            <input type="checkbox" checked={onlyFailed} onChange={() => setOnlyFailed(!onlyFailed)} /> Only failed cases
          </label>
        )}
      </div>
      <p class="hint">
        Choose a cell to see its worst fixtures. The deeper the shade, the weaker the hasher. ✓ passed
        {view.comparisons.length > 0 && " (which may only mean no worse than before)"}, ✗ failed, ○ not gated
        {view.comparisons.some(({ movements }) => movements.length > 0) && "; ▲ ▼ points of change"}.
      </p>
      <Few items={rows} first={120}>
        {(shown) => (
          <div class="scrolls">
            <table class="heat" onKeyDown={moveFocus}>
              <thead>
                <tr>
                  <th scope="col">Case</th>
                  {view.hashers.map(({ name, version, description }) => (
                    <th key={name} scope="col">
                      {name} {version}
                      <small>{description}</small>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                <tr>
                  <th scope="row">
                    False matches<small>among different images</small>
                  </th>
                  {view.hashers.map((hasher) => (
                    <td key={hasher.name}>
                      <DistinctCell hasher={hasher} />
                    </td>
                  ))}
                </tr>
                {shown.map(({ id, test }, row) => (
                  <tr key={id}>
                    <th scope="row">
                      <code>{id}</code>
                      {test && <small>{test}</small>}
                    </th>
                    {columns.map(({ hasher, cells }) => (
                      <td key={hasher.name}>
                        {cells.has(id) && (
                          <CaseCell hasher={hasher} cell={cells.get(id)!} figure={figure} tabStop={row === 0} />
                        )}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Few>
      <p class="hint wide">The arrow keys move between cells.</p>
    </>
  );
}

function DistinctCell({ hasher: { name, distinct } }: { hasher: HasherView }) {
  const go = useContext(Go);
  if (!distinct) return <small>not measured</small>;
  return (
    <button
      type="button"
      class={distinct.outcome}
      title={distinct.text}
      onClick={() => go({ hasher: name, section: "pairs" })}
    >
      <Mark outcome={distinct.outcome} /> {distinct.falseMatches.toLocaleString("en-US")}
    </button>
  );
}

function CaseCell({
  hasher,
  cell,
  figure,
  tabStop,
}: {
  hasher: HasherView;
  cell: Cell;
  figure: Figure;
  tabStop: boolean;
}) {
  const go = useContext(Go);
  // Different images agree in half their bits, so that is as weak as a mean gets.
  const held = figure === "mean" && hasher.bits ? Math.max(0, cell.mean * 2 - 1) : Math.max(0, cell[figure]);
  const change = cell.changes.find((each) => each.figure === figure);
  const points = change ? (change.after - change.before) * 100 : 0;
  return (
    <button
      type="button"
      class={cell.outcome}
      style={{ "--heat": cell.mustDiffer ? held : 1 - held }}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => go({ hasher: hasher.name, case: cell.case })}
    >
      <Mark outcome={cell.outcome} /> {roundedPercent(cell[figure])}
      {Math.abs(points) >= 0.05 && (
        <small class={change!.verdict} title={change!.word}>
          {points > 0 ? "▲" : "▼"} {Math.abs(points).toFixed(1)}
        </small>
      )}
      {cell.mustDiffer && <small>must not match</small>}
    </button>
  );
}

/** To the nearest cell in the arrow's direction, past those that are empty. */
function moveFocus(event: TargetedKeyboardEvent<HTMLTableElement>): void {
  const [down, across] = ARROWS[event.key] ?? [];
  const from = (event.target as HTMLElement).closest("td");
  if (down === undefined || across === undefined || !from) return;
  event.preventDefault();
  const { rowIndex } = from.parentElement as HTMLTableRowElement;
  for (let steps = 1; ; steps++) {
    const cell = event.currentTarget.rows[rowIndex + down * steps]?.cells[from.cellIndex + across * steps];
    const button = cell?.querySelector("button");
    button?.focus();
    if (!cell || button) return;
  }
}
