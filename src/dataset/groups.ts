import type { Row } from "../measure/measure.ts";
import type { FixtureResult } from "../results/results.ts";

/** Which of a run's images count as different from which. Numbers are indexes of rows. */
export interface Population {
  /** The rows that are fixtures come first. */
  fixtures: FixtureResult[];
  /** Each picture among the fixtures and the extra images, once. */
  members: number[];
  /** For every row, the item that it shows: the same for identical pictures and for what the user has grouped. */
  itemOf: number[];
}

export function populationOf(rows: Pick<Row, "path" | "sha256" | "pixels" | "role">[], same: number[][]): Population {
  const parents = [...rows.keys()];
  const root = (row: number): number => {
    let at = row;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]!]!;
      at = parents[at]!;
    }
    return at;
  };
  const firstWith = new Map<string, number>();
  for (const [index, { pixels }] of rows.entries()) {
    parents[index] = firstWith.get(pixels) ?? index;
    firstWith.set(pixels, parents[index]!);
  }
  const firsts = [...parents];
  for (const group of same) for (const row of group) parents[root(row)] = root(group[0]!);
  const itemOf = parents.map((_, row) => root(row));
  const firstViews = new Map(itemOf.map((item, row) => [item, row] as const).reverse());
  const fixtures = rows
    .filter(({ role }) => !role)
    .map(({ path, sha256 }, row) => {
      const [identicalTo, viewOf] = [firsts[row]!, firstViews.get(itemOf[row]!)!];
      return {
        path,
        sha256,
        ...(identicalTo === row ? {} : { identicalTo }),
        ...(viewOf === identicalTo ? {} : { viewOf }),
      };
    });
  return {
    fixtures,
    members: [...firstWith.values()].filter((row) => rows[row]!.role !== "listed"),
    itemOf,
  };
}

/** The values that share a key, in the order in which the keys first occur. Values without a key are left out. */
export function groupBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key | undefined,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key === undefined) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(value);
  }
  return groups;
}
