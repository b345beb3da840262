import { sortBy } from "es-toolkit";
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { caseName, view } from "../data.ts";
import { useResize } from "../parts/size.ts";
import { ShowMore } from "../parts/text.tsx";
import { usePlace } from "../place.ts";
import { badnessOf, CaseCell, DistinctCell, type Figure } from "./heat-cells.tsx";
import { HeatControls, HeatHeader } from "./heat-controls.tsx";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const columns = view.hashers.map((hasher) => ({
  hasher,
  cells: new Map(hasher.cells.map((cell) => [cell.case, cell])),
}));
const failed = (id: string) => columns.some(({ cells }) => cells.get(id)?.outcome === "fail");

const anyFailed = view.cases.some(({ id }) => failed(id));

export function HeatMap() {
  const { place } = usePlace();
  const figure = place.showMean ? "mean" : "matchRate";
  const sortedColumns = columns.filter(({ hasher }) => (place.sortBy ?? hasher.name) === hasher.name);
  const badness = (id: string) =>
    Math.max(...sortedColumns.map(({ hasher, cells }) => badnessOf(hasher, cells.get(id), figure)));
  const rows = view.cases.filter(({ id }) => !(place.onlyFailed && anyFailed) || failed(id));
  const sorted = place.worstFirst ? sortBy(rows, [({ id }) => -badness(id)]) : rows;
  return (
    <>
      <HeatControls anyFailed={anyFailed} />
      <p class="hint">
        {place.showMean
          ? "The mean similarity is that of the edited copies to their originals."
          : "The match rate is the share of edited copies that still match their original."}{" "}
        The deeper the shade, the weaker the hasher. Choose a cell to see its worst images. ✓ passed
        {view.comparisons.length > 0 && " (which may only mean no worse than before)"}, ✗ failed, ? not conclusive, ○
        held to no limit
        {view.comparisons.some(({ changes }) => changes.length > 0) && "; ▲ ▼ points of change"}.
      </p>
      <ShowMore items={sorted} first={120}>
        {(shown) => <HeatTable ids={shown.map(({ id }) => id)} figure={figure} />}
      </ShowMore>
      <p class="hint wide">The arrow keys move between cells.</p>
    </>
  );
}

function HeatTable({ ids, figure }: { ids: string[]; figure: Figure }) {
  // Column names can stay at the top of the page only if the table is in no box that scrolls sideways. So only a table
  // that is too wide gets such a box, and its column names stay at the top of that.
  const [isTooWide, setTooWide] = useState(false);
  const box = useResize<HTMLDivElement>((element) => setTooWide(element.scrollWidth > element.clientWidth));
  return (
    <div ref={box} class={isTooWide ? "too-wide" : undefined}>
      <table class="heat" onKeyDown={moveFocus}>
        <HeatHeader />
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
          {ids.map((id, row) => (
            <tr key={id}>
              <th scope="row">
                {caseName(id)}
                {caseName(id) !== id && <small class="wide">{id}</small>}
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
