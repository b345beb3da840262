import type { StoredHashes } from "../../metrics/stored.ts";
import type { Anchor } from "../../results/anchor.ts";
import type { BaselineResult, Rule } from "../../results/comparison.ts";
import type { DatabaseFacts, DatabaseResult } from "../../results/databases.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import type { CaseResult, FixtureResult, HasherResult, Results } from "../../results/results.ts";
import { type Message } from "../../support/message.ts";
/** All that a comparison needs of the earlier hasher. */
export interface EarlierHasher extends StoredHashes, Pick<HasherResult, "version" | "fingerprint" | "threshold" | "size"> {
    cases: Pick<CaseResult, "id" | "signature" | "similarities">[];
    samples?: HasherResult["samples"];
    declined?: {
        extra: number;
        copies: number;
    };
    distinct?: Pick<DistinctResult, "pairs" | "falseMatches" | "rateLowerBound" | "rateUpperBound"> & {
        max?: number;
    };
    /** Its type and options, if its spec is at hand. */
    settings?: Record<string, unknown>;
    databases?: Record<string, EarlierDatabase>;
}
export type EarlierDatabase = DatabaseFacts & Pick<DatabaseResult, "hitFixtures">;
/** An earlier run, from its results or from a snapshot. */
export interface StoredRun {
    /** What its hashers were run on. */
    fixtures: FixtureResult[];
    hashers: Record<string, EarlierHasher>;
    /** What its own spec enforced. */
    gate: Rule[];
    /** What the datasets of its own spec held. */
    datasets?: Results["datasets"];
    /** By hasher, where they differ from its own scores. */
    anchors?: Record<string, Anchor>;
}
/** What a run is compared with, wherever it came from. */
export interface EarlierRun extends StoredRun {
    source: Message;
    /** The fixtures of its own spec. */
    gatedFixtures: Pick<FixtureResult, "path" | "sha256">[];
}
/** What is new, gone or not comparable. */
export declare function differences(baseline: EarlierRun, today: StoredRun): BaselineResult;
