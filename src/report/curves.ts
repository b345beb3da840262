import { firstBreak } from "../checks/figures/curves.ts";
import type { CurveResult } from "../results/results.ts";

export function describeCurve({ holdsTo, unit, required, points, limit }: CurveResult): string {
  const broken = firstBreak(points, required);
  const again = broken < 0 ? [] : points.slice(broken).filter(({ matchRate }) => matchRate >= required);
  const parts = [
    holdsTo === undefined ? `does not hold even at ${points[0]?.value}${unit}` : `holds to ${holdsTo}${unit}`,
  ];
  parts.push(
    broken < 0 ? "the end of the range" : holdsTo === undefined ? "" : `breaks at ${points[broken]!.value}${unit}`,
  );
  if (again.length > 0) parts.push(`holds again at ${again.map(({ value }) => value + unit).join(", ")}`);
  return parts.filter(Boolean).join(", ") + (limit === undefined ? "" : ` (expected ${limit}${unit})`);
}

/** The match rate along a curve, one block a point. */
export function sparkline({ points }: CurveResult): string {
  return points.map(({ matchRate }) => "▁▂▃▄▅▆▇█"[Math.max(0, Math.min(7, Math.floor(matchRate * 7)))]).join("");
}
