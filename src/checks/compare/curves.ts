import type { Comparison } from "../../results/comparison.ts";
import { breakingPoint, pointsThatMustHold } from "../figures/curves.ts";
import { mapBoth, type Paired } from "./pairing.ts";

/**
 * Each breaking point on both sides, from the points and fixtures that they share. One copy more or less can move it,
 * so it counts as worse or better only when a case between the two is.
 */
export function compareCurves({ hashers }: Paired, cases: Comparison["cases"]): Comparison["curves"] {
  const changesOf = new Map(cases.map(({ id, changes }) => [id, changes]));
  return hashers.after.curves.flatMap(({ id, unit, required, points }) => {
    const shared = points.filter((point) => changesOf.has(point.case));
    if (shared.length === 0) return [];
    const { before, after } = mapBoth(hashers, (_, side) => {
      const rateAt = (id: string) => changesOf.get(id)!.find(({ figure }) => figure === "matchRate")![side];
      const rates = shared.map((point) => ({ value: point.value, matchRate: rateAt(point.case) }));
      return breakingPoint(rates, required);
    });
    const [from, to] = [pointsThatMustHold(shared, before).length, pointsThatMustHold(shared, after).length];
    const way = to < from ? "worse" : "better";
    const between = shared.slice(Math.min(from, to), Math.max(from, to)).flatMap((point) => changesOf.get(point.case)!);
    const verdict = from === to ? "same" : between.some((change) => change.verdict === way) ? way : "unclear";
    return { id, unit, ...(before !== undefined && { before }), ...(after !== undefined && { after }), verdict };
  });
}
