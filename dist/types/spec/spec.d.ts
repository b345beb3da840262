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
export declare function readSpec(file: string): Promise<Spec>;
export declare function readSpecText(file: string): Promise<string>;
/** Also of a spec that has mistakes, since their messages may name its images. */
export declare function saysPrivate(text: string): boolean;
/** `file` names the text in errors, and the text's paths are relative to it. */
export declare function parseSpec(text: string, file: string): Spec;
/** A transform or chain on its own, as the `transform` command takes it. */
export declare function parseChain(text: string): Step[];
