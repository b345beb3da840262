import type { Example, HasherView, View } from "./view.ts";
export interface ExampleList {
    /** The most telling first. */
    examples: Example[];
    /** Pictures are handed out in rounds. This many of the list's examples get theirs in each round. */
    perRound: number;
}
/** One hasher's lists, in the order in which each round serves them. */
export declare function exampleListsOf(hasher: HasherView, { findings, comparisons }: View): ExampleList[];
