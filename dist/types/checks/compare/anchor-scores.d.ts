import type { AnchorCase } from "../../results/anchor.ts";
import type { EarlierHasher, StoredRun } from "./earlier-run.ts";
/** Scores for every case of a hasher, sorted by id. */
export type Scores = AnchorCase[];
export declare function ownScores(hasher: EarlierHasher): Scores;
/** A run's whole anchor for one of its hashers. */
export declare function anchorScores({ hashers, anchors }: Pick<StoredRun, "hashers" | "anchors">, name: string): Scores;
/** The `anchors` field of a run, which is absent if every hasher's own scores are its anchor. */
export declare function anchorsField(hashers: [name: string, anchor: Scores, own: Scores][]): Pick<StoredRun, "anchors">;
/** How an earlier run's scores for one hasher map onto today's fixtures and cases. */
export interface Alignment {
    /** The ids of the cases that give the same pixels in both runs. */
    cases: Set<string>;
    /** The index today of each picture that both runs have. A picture that is there twice counts once. */
    pictures: number[];
    /** Whether similarities mean the same in both runs. */
    sameScale: boolean;
    /** Whatever the earlier run has no comparable score for starts from today's. */
    align(earlier: Scores): Scores;
}
export declare function alignmentOf(earlier: StoredRun, today: Pick<StoredRun, "fixtures" | "hashers">, name: string): Alignment;
