import type { Hash } from "../../results/hash.ts";
import type { FixtureResult, HasherResult } from "../../results/results.ts";
import type { EarlierHasher } from "../baseline.ts";
/** Each side's results for one hasher, with the fixtures that they are in the order of. */
export interface Sides {
    before: {
        fixtures: FixtureResult[];
        hasher: EarlierHasher;
    };
    after: {
        fixtures: FixtureResult[];
        hasher: HasherResult;
    };
}
export interface Both<Value> {
    before: Value;
    after: Value;
}
export declare function mapBoth<From, To>({ before, after }: Both<From>, map: (value: From, side: keyof Both<From>) => To): Both<To>;
export interface PairedCase extends Both<number[]> {
    id: string;
    /** An edit that the spec wants to change the hash: for it, a rise is the bad way. */
    mustDiffer: boolean;
}
/** Two sides cut down to what they share, in one order. */
export interface Paired {
    paths: string[];
    /** Equal for views of one item. */
    items: number[];
    hashers: {
        before: EarlierHasher;
        after: HasherResult;
    };
    originals: Both<Hash[]>;
    cases: PairedCase[];
}
/** Fixtures pair by content, and cases by id. A picture that is there twice counts once: it is no new evidence. */
export declare function pairUp(sides: Sides): Paired;
/** One view of each item, so that every pair left is one of different images. */
export declare function differentOnly({ paths, items, hashers, originals, cases }: Paired): Paired;
/** Whether similarities mean the same on both sides. Each model's cosines have a scale of their own. */
export declare function sameScale({ hashers }: Paired): boolean;
/** For each fixture, its mean over the cases. */
export declare function perFixture(cases: number[][]): number[];
