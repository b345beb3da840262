import { type Labels } from "../dataset/labelled/labels.ts";
/** A group is a set of images that true pairs connect, or a single image that is in no true pair. */
export interface Folds {
    /** By item id. The groups that have true pairs come first. */
    groupOf: Map<number, number>;
    /** For each group, the false pairs that its images are in. A pair within the group counts twice. */
    falsePairs: number[];
    /** The groups are dealt to the folds in turn, so no true pair crosses two folds. */
    folds: Labels[];
    /** Subsets with half of the folds each, in which any two folds meet equally often (balanced repeated replication). */
    halves: Set<number>[];
}
/** The folds depend only on the labels and the files' contents. */
export declare function foldsOf(labels: Labels, sha256: (id: number) => string): Folds;
