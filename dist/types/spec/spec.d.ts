import type { DecodeMode } from "../media/image.ts";
import type { Step } from "../transforms/chain.ts";
import { type DatabasePlan } from "./databases.ts";
import { type DatasetInput, type DatasetPlan } from "./datasets.ts";
import { type DistinctInput, type DistinctPlan } from "./distinct.ts";
import { type PlannedHasher } from "./hasher.ts";
import { type NamedPair } from "./pairs.ts";
import { type Regression } from "./regression.ts";
import { type Source } from "./source.ts";
import { type Case } from "./tests.ts";
/** A valid spec with its sweeps expanded. */
export interface Spec {
    file: string;
    /** The folder that the spec's paths are relative to. */
    folder: string;
    decode: DecodeMode;
    maxSize?: number;
    seed: number;
    /** Absent if the spec does not set it. */
    private?: boolean;
    setup?: {
        lines: string[];
        seconds: number;
    };
    /** `file` is the path as written in the spec. */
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
    datasets: DatasetPlan[];
    databases: DatabasePlan[];
    regression: Regression;
}
/** A `Spec` is plain data. This adds the entries that name images, and the source for reporting mistakes in them. */
export interface ParsedSpec extends Spec {
    imageEntries: Pick<DistinctInput, "extra" | "same"> & {
        fixtures?: string | string[];
        datasets: Record<string, DatasetInput>;
        pairs: NamedPair[];
        source: Source;
    };
}
interface ReadOptions {
    /** Whether the files that hashers and transforms name must exist. By default they must, unless there is a `setup`. */
    checkFiles?: boolean;
}
export declare function readSpec(file: string, options?: ReadOptions): Promise<ParsedSpec>;
export declare function readSpecText(file: string): Promise<string>;
/** Whether a spec says `private: true`. It works on a spec with mistakes too, whose errors may name images. */
export declare function saysPrivate(text: string): boolean;
/** `file` names the text in errors, and the text's paths are relative to it. */
export declare function parseSpec(text: string, file: string, { checkFiles }?: ReadOptions): ParsedSpec;
/** A transform or chain on its own, as the `transform` command takes it. */
export declare function parseChain(text: string): Step[];
export {};
