import { sumBy } from "es-toolkit";
import type { Counts, HasherCounts } from "../../measure/counts.ts";
import { isDeclined } from "../../metrics/sets.ts";
import { type CaseResult, EXAMPLES, type HasherResult } from "../../results/results.ts";

/** The images and edited copies for which the hasher gave no hash. Nothing if there are none. */
export function declinedFigures(
  { originals, cases }: HasherCounts,
  own: CaseResult[],
  { items }: Counts,
): HasherResult["declined"] {
  const images = items.filter(({ id }) => isDeclined(originals[id]!));
  const copies = sumBy([...new Set(own.map(({ id }) => id))], (id) => cases.get(id)!.declined.length);
  if (images.length + copies === 0) return undefined;
  return {
    images: images.length,
    extra: images.filter(({ role }) => role === "extra").length,
    copies,
    examples: images.slice(0, EXAMPLES).map(({ path }) => path),
  };
}
