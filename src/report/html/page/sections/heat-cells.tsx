// The cells of the heat map, and the order of its rows.
import { numeral, roundedPercent } from "../../../../support/text.ts";
import { VERDICT_WORDS } from "../../../labels.ts";
import type { Cell, HasherView } from "../../view.ts";
import { Link } from "../parts/link.tsx";
import { Mark } from "../parts/text.tsx";

export const FIGURES = { matchRate: "Match rate", mean: "Mean similarity" };
export type Figure = keyof typeof FIGURES;

/** How weak the hasher is in this cell, from 0 to 1. */
export function heatOf({ bits }: HasherView, cell: Cell, figure: Figure): number {
  // Hashes of different images agree in about half their bits, so the scale for a mean starts at 0.5.
  const level = Math.max(0, figure === "mean" && bits ? cell.mean * 2 - 1 : cell[figure]);
  return cell.mustDiffer ? level : 1 - level;
}

/** Greater is worse. A failed cell is worse than any other, and the mean decides between equal figures. */
export function badnessOf(hasher: HasherView, cell: Cell | undefined, figure: Figure): number {
  if (!cell) return -1;
  return (cell.outcome === "fail" ? 2 : 0) + heatOf(hasher, cell, figure) + heatOf(hasher, cell, "mean") * 1e-6;
}

export function DistinctCell({ hasher: { name, distinct } }: { hasher: HasherView }) {
  if (!distinct) return <small>not measured</small>;
  return (
    <Link to={{ hasher: name, section: "pairs" }} class={distinct.outcome} title={distinct.text}>
      <Mark outcome={distinct.outcome} /> {numeral(distinct.falseMatches)}
    </Link>
  );
}

export function CaseCell(props: { hasher: HasherView; cell: Cell; figure: Figure; tabStop: boolean }) {
  const { hasher, cell, figure, tabStop } = props;
  const { outcome, fault } = cell;
  const change = cell.changes.find((each) => each.figure === figure);
  const points = change ? (change.after - change.before) * 100 : 0;
  // A cross never stands beside a figure that is not the one at fault.
  const isOtherFault = fault !== undefined && fault.figure !== figure;
  return (
    <Link
      to={{ hasher: hasher.name, case: cell.case }}
      class={outcome}
      style={{ "--heat": heatOf(hasher, cell, figure) }}
      tabIndex={tabStop ? 0 : -1}
    >
      <Mark outcome={outcome} /> {isOtherFault ? fault.text : roundedPercent(cell[figure])}
      {fault && <small>{fault.reason}</small>}
      {isOtherFault && <small class="wide">{`${FIGURES[figure].toLowerCase()} ${roundedPercent(cell[figure])}`}</small>}
      {!fault && Math.abs(points) >= 0.05 && (
        <small class={change!.verdict} title={VERDICT_WORDS[change!.verdict]}>
          {points > 0 ? "▲" : "▼"} {Math.abs(points).toFixed(1)}
        </small>
      )}
      {cell.mustDiffer && <small>must not match</small>}
    </Link>
  );
}
