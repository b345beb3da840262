import type { LiveBase } from "../judge/judge.ts";
import type { Spec } from "../spec/spec.ts";
/** What a base's gate covered, so that a loss can be told. */
export declare function coveredBy(base: Spec, todaysFolder: string): Promise<Pick<LiveBase, "fixtures" | "coverage">>;
