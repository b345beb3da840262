// Every list of examples on the page. A list that is named here gets pictures, and `Examples` shows as much of it as
// got them.
import { partition } from "es-toolkit";
import type { Example, HasherView, View } from "./view.ts";

export interface ExampleList {
  /** The most telling first. */
  examples: Example[];
  /** Pictures are handed out in rounds. This many of the list's examples get theirs in each round. */
  perRound: number;
}

const list = (perRound: number, examples: Example[] = []): ExampleList => ({ examples, perRound });

/** One hasher's lists, in the order in which each round serves them. */
export function exampleListsOf(hasher: HasherView, { findings, comparisons }: View): ExampleList[] {
  const { name, cells, distinct, listed, datasets } = hasher;
  const own = findings.flatMap(({ failures }) => failures).filter((failure) => failure.hasher === name);
  const [failed, others] = partition(cells, ({ outcome }) => outcome === "fail");
  return [
    list(10, listed),
    ...datasets.flatMap(({ lost, misses, wrongHits }) => [lost, misses, wrongHits].map((each) => list(4, each))),
    list(10, distinct?.closest),
    ...own.map(({ evidence }) => list(2, evidence)),
    ...comparisons.filter((each) => each.hasher === name).map(({ changedHashes }) => list(3, changedHashes)),
    ...hasher.databases.map(({ hits }) => list(3, hits)),
    list(2, distinct?.misidentified),
    ...failed.map(({ worst }) => list(2, worst)),
    ...others.map(({ worst }) => list(1, worst)),
  ];
}
