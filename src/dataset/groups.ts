import { uniq } from "es-toolkit";
import type { FixtureResult } from "../results/results.ts";
import { groupBy } from "../support/collections.ts";
import { type Item, isFixture, type Relations } from "./dataset.ts";
import { disjointSets } from "./disjoint-sets.ts";
/** Which items count as different from which. A group holds identical pictures, and views of one object. */
export interface Grouping {
  /** The ids of the fixtures, in the order in which the results list them. */
  fixtureIds: number[];
  fixtures: FixtureResult[];
  /** The ids of the fixtures and extra images whose pairs are counted. Of identical pictures only one is listed. */
  members: number[];
  /** By id, a number that is equal for the items of one group. */
  groupOf: number[];
}

type Digested = Pick<Item, "id" | "role" | "path"> & { sha256: string; pixels: string };

/** `items` are all those of a dataset. */
export function groupItems(items: Digested[], same: Relations["same"]): Grouping {
  const fixtures = items.filter(isFixture);
  const counted = [...fixtures, ...items.filter(({ role }) => role === "extra")];
  // Of identical pictures, the first in this order stands for the others.
  const identical = groupBy(uniq([...counted, ...items]), ({ pixels }) => pixels);
  const firstIdentical = items.map(({ pixels }) => identical.get(pixels)![0]!.id);

  const sets = disjointSets();
  for (const [id, first] of firstIdentical.entries()) sets.join(id, first);
  for (const group of same) for (const id of group) sets.join(id, group[0]!);
  const groupOf = items.map(({ id }) => sets.rootOf(id));

  const positionOf = new Map(fixtures.map(({ id }, position) => [id, position]));
  const views = groupBy(fixtures.keys(), (position) => groupOf[fixtures[position]!.id]);
  return {
    fixtureIds: fixtures.map(({ id }) => id),
    fixtures: fixtures.map(({ id, path, sha256 }, position) => {
      const [identicalTo, viewOf] = [positionOf.get(firstIdentical[id]!), views.get(groupOf[id]!)![0]];
      return {
        path,
        sha256,
        ...(identicalTo !== position && { identicalTo }),
        ...(viewOf !== identicalTo && { viewOf }),
      };
    }),
    members: counted.map(({ id }) => id).filter((id) => firstIdentical[id] === id),
    groupOf,
  };
}
