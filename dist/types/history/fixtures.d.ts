import type { LiveBase } from "../judge/judge.ts";
import type { Spec } from "../spec/spec.ts";
export interface Covered extends Pick<LiveBase, "fixtures" | "coverage"> {
    /** The paths of those fixtures that did not come from a commit. */
    untracked: Set<string>;
}
/** What a base's gate covered, so that a loss can be told. `tree` holds its commit's files, if it is one. */
export declare function coveredBy(base: Spec, todaysFolder: string, tree?: string): Promise<Covered>;
