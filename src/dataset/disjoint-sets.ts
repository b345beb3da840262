/** Union-find, with path halving. A number that was never joined is a set of its own. */
export function disjointSets() {
  const parents = new Map<number, number>();
  const parentOf = (id: number) => parents.get(id) ?? id;
  const rootOf = (id: number): number => {
    let at = id;
    while (parentOf(at) !== at) {
      parents.set(at, parentOf(parentOf(at)));
      at = parentOf(at);
    }
    return at;
  };
  /** The root of `to` becomes the root of both. */
  const join = (id: number, to: number) => void parents.set(rootOf(id), rootOf(to));
  return { rootOf, join };
}
