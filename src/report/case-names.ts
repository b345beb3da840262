import type { Results } from "../results/results.ts";
import { groupBy } from "../support/collections.ts";

/** Returns a function that names a case or a range to a reader. Cases that would share a name keep their ids. */
export function caseNames({ hashers }: Results): (id: string) => string {
  const all = Object.values(hashers);
  const cases = new Map(all.flatMap(({ cases }) => cases.map(({ id, label, test }) => [id, label ?? test] as const)));
  const curves = new Map(all.flatMap(({ curves }) => curves.map(({ id, test }) => [id, test] as const)));
  const unambiguous = (names: typeof cases) =>
    [...groupBy(names, ([, name]) => name).values()].flatMap((same) => (same.length === 1 ? same : []));
  const names = new Map([...unambiguous(curves), ...unambiguous(cases)]);
  return (id) => names.get(id) ?? id;
}
