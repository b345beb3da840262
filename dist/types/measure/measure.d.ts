import { type Hash } from "../results/hash.ts";
import type { FixtureResult } from "../results/results.ts";
import type { Fixture } from "../spec/fixtures.ts";
import type { Spec } from "../spec/spec.ts";
import { type PairCounts } from "./pairs.ts";
import { type PoolOptions } from "./pool.ts";
export interface HasherMeasurement {
    fingerprint: string;
    originals: Hash[];
    /** By case id, in fixture order. */
    similarities: Map<string, number[]>;
    /** Absent with fewer than two different images. */
    pairs?: PairCounts;
}
export interface Measurement {
    fixtures: FixtureResult[];
    /** In the order of the spec's hashers. */
    hashers: HasherMeasurement[];
}
export interface MeasureOptions extends PoolOptions {
    /** Called as images, original or edited, are hashed. */
    onProgress?: (done: number, total: number) => void;
}
export declare function measure(spec: Spec, fixtures: Fixture[], options: MeasureOptions): Promise<Measurement>;
