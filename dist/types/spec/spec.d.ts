import type { DecodeMode } from "../image/image.ts";
import type { Step } from "../transforms/chain.ts";
import { type DistinctPlan } from "./distinct.ts";
import { type PlannedHasher } from "./hasher.ts";
import { type ImageList } from "./images.ts";
import { type Regression } from "./regression.ts";
import { type Case } from "./tests.ts";
export type { Case } from "./tests.ts";
/** A valid spec with its sweeps expanded. */
export interface Spec {
    file: string;
    /** What its paths are relative to. */
    folder: string;
    decode: DecodeMode;
    maxSize?: number;
    seed: number;
    /** Absent where the spec does not say. */
    private?: boolean;
    setup?: {
        lines: string[];
        seconds: number;
    };
    /** `file` is as the spec gives it. */
    snapshot?: {
        file: string;
        line: number;
    };
    hashers: PlannedHasher[];
    cases: Case[];
    distinct: DistinctPlan;
    pairs: {
        digest: string;
        hashers: string[];
    }[];
    regression: Regression;
    /**
     * Looks on disk; `hash` and `compare` use a spec without its fixtures. Given another folder, it takes whatever its
     * entries find there, and makes no complaint.
     */
    findFixtures(elsewhere?: string): Promise<ImageList>;
}
export interface ReadOptions {
    /** Whether the files that hashers and transforms name must exist. By default they must, unless there is a `setup`. */
    checkFiles?: boolean;
}
export declare function readSpec(file: string, options?: ReadOptions): Promise<Spec>;
export declare function readSpecText(file: string): Promise<string>;
/** Also of a spec that has mistakes, since their messages may name its images. */
export declare function saysPrivate(text: string): boolean;
/** `file` names the text in errors, and the text's paths are relative to it. */
export declare function parseSpec(text: string, file: string, { checkFiles }?: ReadOptions): Spec;
/** A transform or chain on its own, as the `transform` command takes it. */
export declare function parseChain(text: string): Step[];
