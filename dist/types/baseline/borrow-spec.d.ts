import { type ImageFile } from "../dataset/files.ts";
import type { Spec } from "../spec/spec.ts";
import type { BaseTree } from "./tree.ts";
/**
 * Returns today's spec as if it were in the commit's tree, with only the hashers that the commit has an older version
 * of, and the paths of the wrappers that were copied there. If there is no such hasher, this is a first run.
 */
export declare function borrowTodaysSpec(today: Spec, images: ImageFile[], tree: BaseTree): Promise<{
    spec: {
        file: string;
        decode: import("../index.ts").DecodeMode;
        maxSize?: number;
        seed: number;
        private?: boolean;
        setup?: {
            lines: string[];
            seconds: number;
        };
        snapshot?: {
            file: string;
            line: number;
        };
        distinct: import("../spec/distinct.ts").DistinctPlan;
        pairs: {
            digest: string;
            hashers: string[];
        }[];
        datasets: import("../spec/datasets.ts").DatasetPlan[];
        databases: import("../spec/databases.ts").DatabasePlan[];
        regression: import("../spec/regression.ts").Regression;
        folder: string;
        hashers: {
            name: string;
            type: string;
            options: Record<string, unknown>;
            env?: import("../support/environment.ts").Environment;
            side?: "base";
            rule: import("../metrics/match.ts").StatedRule;
            folder: string;
        }[];
        cases: {
            id: string;
            test?: string;
            label: string;
            preset?: string;
            steps: import("../transforms/define.ts").Step[];
            limits: import("../spec/tests.ts").Limit[];
            curve?: import("../spec/tests.ts").CurvePoint;
            hashers: string[];
        }[];
    };
    copied: string[];
} | undefined>;
