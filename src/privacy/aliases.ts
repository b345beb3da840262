// A private run replaces the names of images before it measures, so that no report can hold one.

import { uniq } from "es-toolkit";
import type { Baseline } from "../baseline/baseline.ts";
import { isOnlyInDataset } from "../dataset/dataset.ts";
import { groupBy } from "../support/collections.ts";

interface Named {
  path: string;
  category?: string;
  role?: string;
}

const pathOf = ({ path }: Named) => path;

/** Numbers the names in their order, padded so that the aliases sort in the same order. */
function aliasesOf(kind: string, names: string[]): Map<string, string> {
  const unique = uniq(names);
  const digits = String(unique.length).length;
  return new Map(unique.map((name, index) => [name, `${kind}-${String(index + 1).padStart(digits, "0")}`]));
}

export function aliasItems<Each extends Named>(items: Each[]): Each[] {
  const byKind = groupBy(items, (item) => (isOnlyInDataset(item) ? item.role : "fixture"));
  const paths = new Map([...byKind].flatMap(([kind, some]) => [...aliasesOf(kind, some.map(pathOf))]));
  const categories = aliasesOf("category", items.flatMap(({ category }) => category || []).sort());
  return items.map((each) => ({
    ...each,
    path: paths.get(each.path)!,
    ...(each.category && { category: categories.get(each.category) }),
  }));
}

/** A baseline's fixtures pair with today's by content, so they need no names. A sealed baseline has aliases already. */
export function aliasBaseline(baseline: Baseline, isSecret = (_: { untracked?: boolean }) => true): Baseline {
  const aliased = <Each extends Named & { untracked?: boolean }>(fixtures: Each[]) => {
    const paths = aliasesOf("base-fixture", fixtures.filter(isSecret).map(pathOf));
    return fixtures.map((each) => ({ ...each, path: paths.get(each.path) ?? each.path }));
  };
  if (baseline.kind === "live") return { ...baseline, fixtures: aliased(baseline.fixtures) };
  if (baseline.kind !== "stored") return baseline;
  return { ...baseline, run: { ...baseline.run, fixtures: aliased(baseline.run.fixtures) } };
}
