/** Union-find, with path halving. A number that was never joined is a set of its own. */
export declare function disjointSets(): {
    rootOf: (id: number) => number;
    join: (id: number, to: number) => undefined;
};
