import type { LiveBase } from "../judge/judge.ts";
import type { Spec } from "../spec/spec.ts";
export type Covered = Pick<LiveBase, "fixtures" | "coverage">;
/** What a base's gate covered, so that a loss can be told. `tree` holds its commit's files, if it is one. */
export declare function coveredBy(base: Spec, todaysFolder: string, tree?: string): Promise<Covered>;
