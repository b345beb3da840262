import type { DecodeMode } from "../image/image.ts";
import { type Expectation } from "../results/results.ts";
import { type Step } from "../transforms/chain.ts";
import { type FixtureList } from "./fixtures.ts";
import { type PlannedHasher } from "./hasher.ts";
export interface Limit {
    expect: Expectation;
    limit: number;
    line: number;
}
/** One chain of transforms with one value for each parameter. */
export interface Case {
    id: string;
    test?: string;
    steps: Step[];
    /** The names of the hashers that it is for. */
    hashers: string[];
    limits: Limit[];
}
/** A valid spec with its sweeps expanded. */
export interface Spec {
    file: string;
    decode: DecodeMode;
    seed: number;
    hashers: PlannedHasher[];
    cases: Case[];
    /** Absent when the check is switched off. */
    distinct?: {
        limit: number;
        line: number;
    };
    /** Looks on disk; `hash` and `compare` use a spec without its fixtures. */
    findFixtures(): Promise<FixtureList>;
}
export declare function readSpec(file: string): Promise<Spec>;
/** `file` names the text in errors, and the text's paths are relative to it. */
export declare function parseSpec(text: string, file: string): Spec;
/** A transform or chain on its own, as the `transform` command takes it. */
export declare function parseChain(text: string): Step[];
