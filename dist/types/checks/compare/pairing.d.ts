import type { HasherCounts } from "../../measure/counts.ts";
import type { Comparers } from "../../metrics/comparers.ts";
import type { Hash } from "../../metrics/index.ts";
import type { FixtureResult, HasherResult } from "../../results/results.ts";
import type { EarlierHasher } from "./earlier-run.ts";
/** Each side's results for one hasher, and the fixtures whose order they follow. */
export interface Sides {
    before: {
        fixtures: FixtureResult[];
        hasher: EarlierHasher;
        comparers: Comparers;
    };
    after: {
        fixtures: FixtureResult[];
        hasher: HasherResult;
        cases: HasherCounts["cases"];
        comparers: Comparers;
    };
}
export interface Both<Value> {
    before: Value;
    after: Value;
}
export declare function mapBoth<From, To>({ before, after }: Both<From>, map: (value: From, side: keyof Both<From>) => To): Both<To>;
export interface PairedCase extends Both<number[]> {
    id: string;
    /** An edit that the spec wants to change the hash: for it, a rise is bad. */
    mustDiffer: boolean;
    /** Today's hashes of the copies. In a very large run only a sample of the fixtures has them. */
    copies: (Hash | undefined)[];
    /** Whether today's hasher declined each copy. */
    declined: boolean[];
    /** The earlier hashes of the copies as text, for the few fixtures for which results keep them. */
    earlierCopies: (string | undefined)[];
}
/** The fixtures and cases that both sides have, in the same order. */
export interface Paired {
    paths: string[];
    /** Equal for the fixtures of one group. */
    groups: number[];
    hashers: {
        before: EarlierHasher;
        after: HasherResult;
    };
    originals: Both<Hash[]>;
    cases: PairedCase[];
}
/** Fixtures pair by content, and cases by id. A picture that is there twice counts once: it is no new evidence. */
export declare function pairUp(sides: Sides): Paired;
/** Keeps one fixture of each group, so that every pair left is one of different images. */
export declare function differentOnly(paired: Paired): Paired;
/** Leaves out the fixtures that either side declined or cannot score. Their scores of 0 say nothing about how far apart images are. */
export declare function hashedOnly(paired: Paired): Paired;
/** Whether similarities mean the same on both sides. */
export declare function sameScale({ hashers }: Paired): boolean;
/** For each fixture, its mean over the cases. */
export declare function perFixture(cases: number[][]): number[];
