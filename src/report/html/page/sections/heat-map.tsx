import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { roundedPercent } from "../../../../support/text.ts";
import { VERDICT_WORDS } from "../../../labels.ts";
import type { Cell, HasherView } from "../../view.ts";
import { view } from "../data.ts";
import { Link } from "../parts/link.tsx";
import { Mark, ShowMore } from "../parts/text.tsx";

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
        {view.comparisons.some(({ changes }) => changes.length > 0) && "; ▲ ▼ points of change"}.
      </p>
      <ShowMore items={rows} first={120}>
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
      </ShowMore>
      <p class="hint wide">The arrow keys move between cells.</p>
    </>
  );
}

function DistinctCell({ hasher: { name, distinct } }: { hasher: HasherView }) {
  if (!distinct) return <small>not measured</small>;
  return (
    <Link to={{ hasher: name, section: "pairs" }} class={distinct.outcome} title={distinct.text}>
      <Mark outcome={distinct.outcome} /> {distinct.falseMatches.toLocaleString("en-US")}
    </Link>
  );
}

function CaseCell(props: { hasher: HasherView; cell: Cell; figure: Figure; tabStop: boolean }) {
  const { hasher, cell, figure, tabStop } = props;
  // Hashes of different images agree in about half their bits, so the scale for a mean starts at 0.5.
  const level = Math.max(0, figure === "mean" && hasher.bits ? cell.mean * 2 - 1 : cell[figure]);
  const style = { "--heat": cell.mustDiffer ? level : 1 - level };
  const change = cell.changes.find((each) => each.figure === figure);
  const points = change ? (change.after - change.before) * 100 : 0;
  return (
    <Link to={{ hasher: hasher.name, case: cell.case }} class={cell.outcome} style={style} tabIndex={tabStop ? 0 : -1}>
      <Mark outcome={cell.outcome} /> {roundedPercent(cell[figure])}
      {Math.abs(points) >= 0.05 && (
        <small class={change!.verdict} title={VERDICT_WORDS[change!.verdict]}>
          {points > 0 ? "▲" : "▼"} {Math.abs(points).toFixed(1)}
        </small>
      )}
      {cell.mustDiffer && <small>must not match</small>}
    </Link>
  );
}

/** Moves the focus to the nearest cell in the arrow key's direction, and skips empty cells. */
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
